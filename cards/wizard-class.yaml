name: Wizard Class
type: Enchantment - Class
cost: '{U}'
abilities:
- {kind: rule, rule: no_hand_size, what: you}
- kind: activated
  effects:
  - {kind: set_level, level: 2}
  cost: {mana: '{2}{U}'}
  sorcery: true
  condition:
    kind: compare
    left: {kind: own_level}
    relation: '='
    right: 1
- kind: continuous
  changes:
  - kind: grant
    abilities:
    - kind: triggered
      effects:
      - {kind: draw, amount: 2}
      'on':
      - {event: becomes_level, subject: self}
      provided:
        kind: compare
        left: {kind: own_level}
        relation: '='
        right: 2
  condition:
    kind: compare
    left: {kind: own_level}
    relation: '>='
    right: 2
- kind: activated
  effects:
  - {kind: set_level, level: 3}
  cost: {mana: '{4}{U}'}
  sorcery: true
  condition:
    kind: compare
    left: {kind: own_level}
    relation: '='
    right: 2
- kind: continuous
  changes:
  - kind: grant
    abilities:
    - kind: triggered
      effects:
      - kind: put_counters
        counter: +1/+1
        'on': {kind: target}
      targets:
      - fits:
          kind: filter
          all: [Creature]
          controller: you
      'on':
      - {event: draws, player: you}
  condition:
    kind: compare
    left: {kind: own_level}
    relation: '>='
    right: 3
