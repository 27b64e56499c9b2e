name: Knight of Cliffhaven
type: Creature - Kor Knight
cost: '{1}{W}'
pt: 2/2
abilities:
- kind: keyword
  name: level up
  cost: {mana: '{3}'}
- kind: continuous
  changes:
  - kind: grant
    keywords: [flying]
  - {kind: set_size, power: 2, toughness: 3}
  condition:
    kind: all_of
    of:
    - kind: compare
      left: {kind: counters_on, counter: level}
      relation: '>='
      right: 1
    - kind: compare
      left: {kind: counters_on, counter: level}
      relation: <=
      right: 3
- kind: continuous
  changes:
  - kind: grant
    keywords: [flying, vigilance]
  - {kind: set_size, power: 4, toughness: 4}
  condition:
    kind: compare
    left: {kind: counters_on, counter: level}
    relation: '>='
    right: 4
