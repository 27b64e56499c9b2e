name: Blood Artist
type: Creature - Vampire
cost: '{1}{B}'
pt: 0/1
abilities:
- kind: triggered
  effects:
  - kind: lose_life
    amount: 1
    who: {kind: target}
  - {kind: gain_life, amount: 1}
  targets:
  - fits:
      kind: filter
      all: [player]
  'on':
  - event: moves
    subject:
      kind: together
      of:
      - self
      - kind: filter
        all: [Creature]
        but: self
    origin: battlefield
    destination: graveyard
