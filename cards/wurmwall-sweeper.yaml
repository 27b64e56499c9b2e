name: Wurmwall Sweeper
type: Artifact - Spacecraft
cost: '{2}'
pt: 2/2
keywords: [station]
abilities:
- kind: triggered
  effects:
  - {kind: scry, amount: 2, surveil: true}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: continuous
  changes:
  - kind: grant
    abilities:
    - {kind: keyword, name: flying}
  condition:
    kind: compare
    left: {kind: counters_on, counter: charge}
    relation: '>='
    right: 4
- kind: continuous
  changes:
  - kind: add_types
    types: [Creature]
  - {kind: set_size, power: 2, toughness: 2}
  condition:
    kind: compare
    left: {kind: counters_on, counter: charge}
    relation: '>='
    right: 4
