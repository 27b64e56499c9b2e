name: Path of Bravery
type: Enchantment
cost: '{2}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - {kind: modify, power: 1, toughness: 1}
  condition:
    kind: compare
    left: {kind: stat, stat: life, of: you}
    relation: '>='
    right: {kind: stat, stat: starting_life, of: you}
- kind: triggered
  effects:
  - kind: gain_life
    amount:
      kind: count
      of:
        kind: filter
        all: [attacking, Creature]
  'on':
  - event: attacks
    subject:
      kind: filter
      all: [Creature]
      controller: you
    per: batch
