name: Ethereal Ambush
type: Instant
cost: '{3}{G}{U}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: top_of, count: 2}
    to: battlefield
    manifested: true
