name: Preordain
type: Sorcery
cost: '{U}'
abilities:
- kind: spell
  effects:
  - {kind: scry, amount: 2}
  - {kind: draw}
