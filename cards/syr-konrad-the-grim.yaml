name: Syr Konrad, the Grim
type: Legendary Creature - Human Knight
cost: '{3}{B}{B}'
pt: 5/4
abilities:
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 1, to: opponents}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      but: self
    origin: battlefield
    destination: graveyard
  - event: moves
    subject:
      kind: filter
      all: [Creature, card]
    origin: hand
    destination: graveyard
  - event: moves
    subject:
      kind: filter
      all: [Creature, card]
    origin: library
    destination: graveyard
  - event: moves
    subject:
      kind: filter
      all: [Creature, card]
    origin: stack
    destination: graveyard
  - event: moves
    subject:
      kind: filter
      all: [Creature, card]
    origin: exile
    destination: graveyard
  - event: moves
    subject:
      kind: filter
      all: [Creature, card]
    origin: command
    destination: graveyard
  - event: moves
    subject:
      kind: filter
      all: [Creature, card]
      owner: you
    origin: graveyard
- kind: activated
  effects:
  - {kind: mill, who: players}
  cost: {mana: '{1}{B}'}
