name: Think Twice
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - {kind: draw}
- kind: keyword
  name: flashback
  cost: {mana: '{2}{U}'}
