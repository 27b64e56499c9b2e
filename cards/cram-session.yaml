name: Cram Session
type: Sorcery
cost: '{1}{B/G}'
abilities:
- kind: spell
  effects:
  - {kind: gain_life, amount: 4}
  - {kind: learn}
