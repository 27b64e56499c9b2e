name: Fatigue
type: Sorcery
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: replace
      'on':
        event: step
        player: {kind: target}
        step: draw
      once: true
    duration: forever
  targets:
  - fits:
      kind: filter
      all: [player]
