name: Darkness
type: Instant
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability: {kind: prevent, combat: true}
