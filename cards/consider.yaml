name: Consider
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - {kind: scry, surveil: true}
  - {kind: draw}
