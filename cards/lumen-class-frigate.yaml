name: Lumen-Class Frigate
type: Artifact - Spacecraft
cost: '{1}{W}'
pt: 3/5
keywords: [station]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
    but: self
  changes:
  - {kind: modify, power: 1, toughness: 1}
  condition:
    kind: compare
    left: {kind: counters_on, counter: charge}
    relation: '>='
    right: 2
- kind: continuous
  changes:
  - kind: grant
    abilities:
    - {kind: keyword, name: flying}
  condition:
    kind: compare
    left: {kind: counters_on, counter: charge}
    relation: '>='
    right: 12
- kind: continuous
  changes:
  - kind: grant
    abilities:
    - {kind: keyword, name: lifelink}
  condition:
    kind: compare
    left: {kind: counters_on, counter: charge}
    relation: '>='
    right: 12
- kind: continuous
  changes:
  - kind: add_types
    types: [Creature]
  - {kind: set_size, power: 3, toughness: 5}
  condition:
    kind: compare
    left: {kind: counters_on, counter: charge}
    relation: '>='
    right: 12
