name: Darksteel Myr
type: Artifact Creature - Myr
cost: '{3}'
pt: 0/1
keywords: [indestructible]
