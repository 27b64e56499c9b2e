name: Child of Night
type: Creature - Vampire
cost: '{1}{B}'
pt: 2/1
keywords: [lifelink]
