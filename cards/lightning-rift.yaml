name: Lightning Rift
type: Enchantment
cost: '{1}{R}'
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: deal_damage
      amount: 2
      to: {kind: target}
    cost: {mana: '{1}'}
  targets:
  - fits:
      kind: filter
      all: [any target]
  'on':
  - {event: cycles}
