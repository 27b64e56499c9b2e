name: Druid's Deliverance
type: Instant
cost: '{1}{G}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability: {kind: prevent, to: you, combat: true}
  - {kind: populate}
