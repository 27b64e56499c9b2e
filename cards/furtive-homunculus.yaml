name: Furtive Homunculus
type: Creature - Homunculus
cost: '{1}{U}'
pt: 2/1
keywords: [skulk]
