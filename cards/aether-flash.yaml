name: Aether Flash
type: Enchantment
cost: '{2}{R}{R}'
abilities:
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 2, to: subject}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
    destination: battlefield
