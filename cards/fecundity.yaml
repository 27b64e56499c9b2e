name: Fecundity
type: Enchantment
cost: '{2}{G}'
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: draw
      who: {kind: controller_of, of: subject}
    who: {kind: controller_of, of: subject}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
    origin: battlefield
    destination: graveyard
