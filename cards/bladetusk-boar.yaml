name: Bladetusk Boar
type: Creature - Boar
cost: '{3}{R}'
pt: 3/2
keywords: [intimidate]
