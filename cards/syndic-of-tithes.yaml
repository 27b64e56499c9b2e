name: Syndic of Tithes
type: Creature - Human Cleric
cost: '{1}{W}'
pt: 2/2
keywords: [extort]
