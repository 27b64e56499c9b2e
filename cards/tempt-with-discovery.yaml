name: Tempt with Discovery
type: Sorcery
cost: '{3}{G}'
abilities:
- kind: spell
  effects:
  - kind: search
    fits:
      kind: filter
      all: [Land, card]
  - {kind: move, what: result, to: battlefield}
  - kind: for_each
    of: opponents
    effects:
    - kind: may
      effects:
      - kind: search
        fits:
          kind: filter
          all: [Land, card]
        who: each
      - {kind: move, what: result, to: battlefield, controller: each}
      who: each
  - kind: repeat
    effects:
    - kind: search
      fits:
        kind: filter
        all: [Land, card]
    - {kind: move, what: result, to: battlefield}
    times:
      kind: count
      of:
        kind: involved
        'on': {event: searches, player: opponents}
        part: player
        span: this_way
  - kind: shuffle
    who:
      kind: involved
      'on': {event: searches}
      part: player
      span: this_way
