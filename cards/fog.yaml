name: Fog
type: Instant
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability: {kind: prevent, combat: true}
