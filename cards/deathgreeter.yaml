name: Deathgreeter
type: Creature - Human Shaman
cost: '{B}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: gain_life, amount: 1}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      but: self
    origin: battlefield
    destination: graveyard
