name: Battle Strain
type: Enchantment
cost: '{1}{R}'
abilities:
- kind: triggered
  effects:
  - kind: deal_damage
    amount: 1
    to: {kind: controller_of, of: subject}
  'on':
  - event: blocks
    subject:
      kind: filter
      all: [Creature]
    per: subject
