name: Meditate
type: Instant
cost: '{2}{U}'
abilities:
- kind: spell
  effects:
  - {kind: draw, amount: 4}
  - kind: impose
    ability:
      kind: replace
      'on': {event: turn, player: you}
      once: true
    duration: forever
