name: Opt
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - {kind: scry}
  - {kind: draw}
