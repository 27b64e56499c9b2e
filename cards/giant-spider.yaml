name: Giant Spider
type: Creature - Spider
cost: '{3}{G}'
pt: 2/4
keywords: [reach]
