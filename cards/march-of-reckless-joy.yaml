name: March of Reckless Joy
type: Instant
cost: '{X}{R}'
abilities:
- kind: casting
  additional:
    exile:
      kind: choose
      of:
        kind: filter
        all: [red, card]
        zone: hand
        owner: you
      any_number: true
  less:
    kind: times
    factor: 2
    of: {kind: count, of: paid}
- kind: spell
  effects:
  - kind: move
    what: {kind: top_of, count: x}
    to: exile
  - {kind: remember, what: result}
  - kind: impose
    ability: {kind: permit, what: remembered, once_per_turn: true}
    duration: end_of_your_next_turn
  - kind: impose
    ability: {kind: permit, what: remembered, once_per_turn: true}
    duration: end_of_your_next_turn
