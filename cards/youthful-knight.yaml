name: Youthful Knight
type: Creature - Human Knight
cost: '{1}{W}'
pt: 2/1
keywords: [first strike]
