name: Turf Wound
type: Instant
cost: '{2}{R}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: cant_play_lands
      what: {kind: target}
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [player]
