name: Plumeveil
type: Creature - Elemental
cost: '{W/U}{W/U}{W/U}'
pt: 4/4
keywords: [flash, defender, flying]
