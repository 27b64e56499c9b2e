name: Bog Imp
type: Creature - Imp
cost: '{1}{B}'
pt: 1/1
keywords: [flying]
