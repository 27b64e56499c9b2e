name: Morbid Opportunist
type: Creature - Human Rogue
cost: '{2}{B}'
pt: 1/3
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      but: self
    origin: battlefield
    destination: graveyard
    per: batch
  once_per_turn: true
