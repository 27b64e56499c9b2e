name: Waylay
type: Instant
cost: '{2}{W}'
abilities:
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Knight
      type: Creature - Knight
      pt: 2/2
      colors: [white]
    amount: 3
  - {kind: remember, what: result}
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: move, what: remembered, to: exile}
      'on':
      - {event: step, step: cleanup}
