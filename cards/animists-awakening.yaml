name: Animist's Awakening
type: Sorcery
cost: '{X}{G}'
abilities:
- kind: spell
  effects:
  - kind: remember
    what: {kind: top_of, count: x}
  - kind: move
    what:
      kind: filter
      all: [Land, card]
      zone: library
      among: remembered
    to: battlefield
    tapped: true
  - kind: move
    what: {kind: filter, zone: library, among: remembered}
    to: library
    position: random_bottom
  - kind: if
    condition:
      kind: compare
      left:
        kind: count
        of:
          kind: filter
          all: [card]
          any: [Instant, Sorcery]
          zone: graveyard
          owner: you
      relation: '>='
      right: 2
    effects:
    - kind: untap
      what:
        kind: involved
        'on': {event: moves, destination: battlefield}
        part: arrival
        span: this_way
