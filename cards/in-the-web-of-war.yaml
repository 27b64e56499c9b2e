name: In the Web of War
type: Enchantment
cost: '{3}{R}{R}'
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: subject
    changes:
    - {kind: modify, power: 2}
    - kind: grant
      keywords: [haste]
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      controller: you
    destination: battlefield
