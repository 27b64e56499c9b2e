name: Lich's Mirror
type: Artifact
cost: '{5}'
abilities:
- kind: replace
  'on': {event: loses_game, player: you}
  effects:
  - kind: move
    what:
      kind: together
      of:
      - {kind: filter, zone: hand, owner: you}
      - {kind: filter, zone: graveyard, owner: you}
      - {kind: filter, owner: you}
    to: library
    position: shuffled
  - {kind: draw, amount: 7}
  - {kind: set_life, amount: 20}
