name: Awe Strike
type: Instant
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: prevent
      source: {kind: target}
      once: true
      effects:
      - {kind: gain_life, amount: that_much}
  targets:
  - fits:
      kind: filter
      all: [Creature]
