name: Archivist
type: Creature - Human Wizard
cost: '{2}{U}{U}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - {kind: draw}
  cost: {tap: true}
