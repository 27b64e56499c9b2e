name: Barkweave Crusher
type: Creature - Elemental Warrior
cost: '{3}{G}'
pt: 2/5
keywords: [enlist]
