name: Illusionary Forces
type: Creature - Illusion
cost: '{3}{U}'
pt: 4/4
keywords: [flying]
abilities:
- kind: keyword
  name: cumulative upkeep
  cost: {mana: '{U}'}
