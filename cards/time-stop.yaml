name: Time Stop
type: Instant
cost: '{4}{U}{U}'
abilities:
- kind: spell
  effects:
  - {kind: end_turn}
