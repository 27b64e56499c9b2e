name: Plague Stinger
type: Creature - Phyrexian Insect Horror
cost: '{1}{B}'
pt: 1/1
keywords: [flying, infect]
