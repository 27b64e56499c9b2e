name: Fact or Fiction
type: Instant
cost: '{3}{U}'
abilities:
- kind: spell
  effects:
  - kind: remember
    what: {kind: top_of, count: 5}
  - {kind: decide, what: opponent}
  - kind: remember
    what: {kind: choose, of: remembered, any_number: true, by: chosen_player}
    part: true
  - {kind: choose_pile}
  - kind: move
    what: {kind: picked}
    to: hand
  - kind: move
    what:
      kind: filter
      zone: library
      among: remembered
      but: {kind: picked, so_far: true}
    to: graveyard
