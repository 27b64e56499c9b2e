name: Black Knight
type: Creature - Human Knight
cost: '{B}{B}'
pt: 2/2
keywords: [first strike, protection from white]
