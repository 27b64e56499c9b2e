name: Nissa's Pilgrimage
type: Sorcery
cost: '{2}{G}'
abilities:
- kind: spell
  effects:
  - kind: search
    fits:
      kind: filter
      all: [Basic, Forest, card]
    count:
      kind: depending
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
      then: 3
      otherwise: 2
    up_to: true
  - {kind: remember, what: result}
  - kind: move
    what:
      kind: choose
      of: {kind: filter, zone: library, among: remembered}
    to: battlefield
    tapped: true
  - kind: move
    what: {kind: filter, zone: library, among: remembered}
    to: hand
  - {kind: shuffle}
