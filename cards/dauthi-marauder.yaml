name: Dauthi Marauder
type: Creature - Dauthi Minion
cost: '{2}{B}'
pt: 3/1
keywords: [shadow]
