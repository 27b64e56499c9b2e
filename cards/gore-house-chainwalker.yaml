name: Gore-House Chainwalker
type: Creature - Human Warrior
cost: '{1}{R}'
pt: 2/1
keywords: [unleash]
