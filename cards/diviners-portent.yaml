name: Diviner's Portent
type: Instant
cost: '{X}{U}{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: roll_die
    sides: 20
    plus:
      kind: count
      of:
        kind: filter
        all: [card]
        zone: hand
        owner: you
  - kind: if
    condition:
      kind: all_of
      of:
      - kind: compare
        left: {kind: rolled}
        relation: '>='
        right: 1
      - kind: compare
        left: {kind: rolled}
        relation: <=
        right: 14
    effects:
    - {kind: draw, amount: x}
  - kind: if
    condition:
      kind: compare
      left: {kind: rolled}
      relation: '>='
      right: 15
    effects:
    - {kind: scry, amount: x}
    - {kind: draw, amount: x}
