name: Doomsday
type: Sorcery
cost: '{B}{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: search
    fits:
      kind: filter
      all: [card]
    count: 5
    of: you
    also: [graveyard]
    thorough: true
  - {kind: remember, what: result}
  - kind: move
    what:
      kind: filter
      owner: you
      but: remembered
      either:
      - {kind: filter, zone: library}
      - {kind: filter, zone: graveyard}
    to: exile
  - {kind: move, what: remembered, to: library}
  - kind: lose_life
    amount:
      kind: half
      of: {kind: stat, stat: life, of: you}
      round_up: true
