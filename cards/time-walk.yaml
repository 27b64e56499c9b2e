name: Time Walk
type: Sorcery
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - {kind: extra_turn}
