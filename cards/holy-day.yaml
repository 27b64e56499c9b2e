name: Holy Day
type: Instant
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability: {kind: prevent, combat: true}
