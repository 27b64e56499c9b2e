name: Sickle Ripper
type: Creature - Elemental Warrior
cost: '{1}{B}'
pt: 2/1
keywords: [wither]
