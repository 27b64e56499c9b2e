name: Moment of Silence
type: Instant
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: replace
      'on':
        event: step
        player: {kind: target}
        step: combat
      once: true
  targets:
  - fits:
      kind: filter
      all: [player]
