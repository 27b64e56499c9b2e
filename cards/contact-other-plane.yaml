name: Contact Other Plane
type: Instant
cost: '{3}{U}'
abilities:
- kind: spell
  effects:
  - {kind: roll_die, sides: 20}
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
        right: 9
    effects:
    - {kind: draw, amount: 2}
  - kind: if
    condition:
      kind: all_of
      of:
      - kind: compare
        left: {kind: rolled}
        relation: '>='
        right: 10
      - kind: compare
        left: {kind: rolled}
        relation: <=
        right: 19
    effects:
    - {kind: scry, amount: 2}
    - {kind: draw, amount: 2}
  - kind: if
    condition:
      kind: compare
      left: {kind: rolled}
      relation: '='
      right: 20
    effects:
    - {kind: scry, amount: 3}
    - {kind: draw, amount: 3}
