name: Ornithopter
type: Artifact Creature - Thopter
cost: '{0}'
pt: 0/2
keywords: [flying]
