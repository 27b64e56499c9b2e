name: Karn, Scion of Urza
type: Legendary Planeswalker - Karn
cost: '{4}'
loyalty: 5
abilities:
- kind: activated
  effects:
  - kind: remember
    what: {kind: top_of, count: 2}
  - {kind: decide, what: opponent}
  - kind: move
    what:
      kind: choose
      of: {kind: filter, zone: library, among: remembered}
      by: chosen_player
    to: hand
  - kind: move
    what: {kind: filter, zone: library, among: remembered}
    to: exile
    counters:
    - {counter: silver}
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: move
    what:
      kind: choose
      of:
        kind: filter
        all: [card]
        zone: exile
        owner: you
        counter: silver
    to: hand
  cost: {loyalty: -1}
- kind: activated
  effects:
  - kind: create_token
    face:
      name: Construct
      type: Artifact Creature - Construct
      pt: 0/0
      abilities:
      - kind: continuous
        changes:
        - kind: modify
          power:
            kind: count
            of:
              kind: filter
              all: [Artifact]
              controller: you
          toughness:
            kind: count
            of:
              kind: filter
              all: [Artifact]
              controller: you
  cost: {loyalty: -2}
