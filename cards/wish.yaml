name: Wish
type: Sorcery
cost: '{2}{R}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: permit
      what:
        kind: filter
        all: [card]
        zone: sideboard
        owner: you
      once_per_turn: true
      fits: {kind: filter}
