name: White Knight
type: Creature - Human Knight
cost: '{W}{W}'
pt: 2/2
keywords: [first strike, protection from black]
