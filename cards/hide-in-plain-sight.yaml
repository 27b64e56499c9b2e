name: Hide in Plain Sight
type: Sorcery
cost: '{3}{G}'
abilities:
- kind: spell
  effects:
  - kind: remember
    what: {kind: top_of, count: 5}
  - kind: cloak
    what:
      kind: choose
      of: {kind: filter, zone: library, among: remembered}
      count: 2
  - kind: move
    what: {kind: filter, zone: library, among: remembered}
    to: library
    position: random_bottom
