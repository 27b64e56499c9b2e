name: Moonlit Wake
type: Enchantment
cost: '{2}{W}'
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: 1}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
    origin: battlefield
    destination: graveyard
