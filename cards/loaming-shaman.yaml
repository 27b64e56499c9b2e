name: Loaming Shaman
type: Creature - Centaur Shaman
cost: '{2}{G}'
pt: 3/2
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: target, slot: 2}
    to: library
    position: shuffled
    by: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
  - fits:
      kind: filter
      all: [card]
      zone: graveyard
      owner: {kind: target}
    any_number: true
  'on':
  - {event: moves, subject: self, destination: battlefield}
