name: Gravedigger
type: Creature - Zombie
cost: '{3}{B}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: move
      what: {kind: target}
      to: hand
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
      owner: you
  'on':
  - {event: moves, subject: self, destination: battlefield}
