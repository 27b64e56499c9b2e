name: Beastmaster Ascension
type: Enchantment
cost: '{2}{G}'
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: put_counters, counter: quest}
  'on':
  - event: attacks
    subject:
      kind: filter
      all: [Creature]
      controller: you
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - {kind: modify, power: 5, toughness: 5}
  condition:
    kind: compare
    left: {kind: counters_on, counter: quest}
    relation: '>='
    right: 7
