name: Hissing Miasma
type: Enchantment
cost: '{1}{B}{B}'
abilities:
- kind: triggered
  effects:
  - kind: lose_life
    amount: 1
    who: {kind: controller_of, of: subject}
  'on':
  - event: attacks
    subject:
      kind: filter
      all: [Creature]
    other: you
