name: Cloudfin Raptor
type: Creature - Bird Mutant
cost: '{U}'
pt: 0/1
keywords: [flying, evolve]
