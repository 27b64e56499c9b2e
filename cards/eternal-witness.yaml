name: Eternal Witness
type: Creature - Human Shaman
cost: '{1}{G}{G}'
pt: 2/1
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
      all: [card]
      zone: graveyard
      owner: you
  'on':
  - {event: moves, subject: self, destination: battlefield}
