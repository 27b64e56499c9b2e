name: Student of Warfare
type: Creature - Human Knight
cost: '{W}'
pt: 1/1
abilities:
- kind: keyword
  name: level up
  cost: {mana: '{W}'}
- kind: continuous
  changes:
  - kind: grant
    keywords: [first strike]
  - {kind: set_size, power: 3, toughness: 3}
  condition:
    kind: all_of
    of:
    - kind: compare
      left: {kind: counters_on, counter: level}
      relation: '>='
      right: 2
    - kind: compare
      left: {kind: counters_on, counter: level}
      relation: <=
      right: 6
- kind: continuous
  changes:
  - kind: grant
    keywords: [double strike]
  - {kind: set_size, power: 4, toughness: 4}
  condition:
    kind: compare
    left: {kind: counters_on, counter: level}
    relation: '>='
    right: 7
