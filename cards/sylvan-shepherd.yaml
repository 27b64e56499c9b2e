name: Sylvan Shepherd
type: Creature - Human Druid
cost: '{2}{G}'
pt: 2/3
keywords: [vigilance]
abilities:
- kind: triggered
  effects:
  - {kind: roll_die, sides: 20}
  - kind: if
    condition:
      kind: all_of
      of:
      - kind: compare
        left: {kind: rolled}
        relation: '>='
        right: 1
      - kind: compare
        left: {kind: rolled}
        relation: <=
        right: 9
    effects:
    - {kind: gain_life, amount: 1}
  - kind: if
    condition:
      kind: all_of
      of:
      - kind: compare
        left: {kind: rolled}
        relation: '>='
        right: 10
      - kind: compare
        left: {kind: rolled}
        relation: <=
        right: 19
    effects:
    - {kind: gain_life, amount: 2}
  - kind: if
    condition:
      kind: compare
      left: {kind: rolled}
      relation: '='
      right: 20
    effects:
    - {kind: gain_life, amount: 5}
  'on':
  - {event: attacks, subject: self}
