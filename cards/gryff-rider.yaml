name: Gryff Rider
type: Creature - Human Knight
cost: '{2}{W}'
pt: 2/1
keywords: [flying, training]
