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
  - {kind: move, what: result, to: battlefield, controller: owner}
  - kind: may
    effects:
    - kind: search
      fits:
        kind: filter
        all: [Land, card]
      who: willing
    - {kind: move, what: result, to: battlefield, controller: owner}
    who: opponents
    together: true
  - kind: repeat
    effects:
    - kind: search
      fits:
        kind: filter
        all: [Land, card]
    - {kind: move, what: result, to: battlefield, controller: owner}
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
