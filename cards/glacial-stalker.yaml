name: Glacial Stalker
type: Creature - Elemental
cost: '{5}{U}'
pt: 4/5
abilities:
- kind: keyword
  name: morph
  cost: {mana: '{4}{U}'}
