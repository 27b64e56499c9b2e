name: Careful Study
type: Sorcery
cost: '{U}'
abilities:
- kind: spell
  effects:
  - {kind: draw, amount: 2}
  - {kind: discard, amount: 2}
