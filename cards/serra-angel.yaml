name: Serra Angel
type: Creature - Angel
cost: '{3}{W}{W}'
pt: 4/4
keywords: [flying, vigilance]
