name: Kavu Lair
type: Enchantment
cost: '{2}{G}'
abilities:
- kind: triggered
  effects:
  - kind: draw
    who: {kind: controller_of, of: subject}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      bounds:
      - {stat: power, relation: '>=', amount: 4}
    destination: battlefield
