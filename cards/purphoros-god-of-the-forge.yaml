name: Purphoros, God of the Forge
type: Legendary Enchantment Creature - God
cost: '{3}{R}'
pt: 6/5
keywords: [indestructible]
abilities:
- kind: continuous
  changes:
  - kind: remove_types
    types: [Creature]
  condition:
    kind: compare
    left:
      kind: devotion
      colors: [red]
    relation: <
    right: 5
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 2, to: opponents}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      controller: you
      but: self
    destination: battlefield
- kind: activated
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: you
    changes:
    - {kind: modify, power: 1}
  cost: {mana: '{2}{R}'}
