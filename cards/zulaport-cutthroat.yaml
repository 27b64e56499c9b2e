name: Zulaport Cutthroat
type: Creature - Human Rogue Ally
cost: '{1}{B}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - {kind: lose_life, amount: 1, who: opponents}
  - {kind: gain_life, amount: 1}
  'on':
  - event: moves
    subject:
      kind: together
      of:
      - self
      - kind: filter
        all: [Creature]
        controller: you
        but: self
    origin: battlefield
    destination: graveyard
