name: Caretaker's Talent
type: Enchantment - Class
cost: '{2}{W}'
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [token]
      controller: you
    destination: battlefield
    per: batch
  once_per_turn: true
- kind: activated
  effects:
  - {kind: set_level, level: 2}
  cost: {mana: '{W}'}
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
      - kind: create_token
        copy_of: {kind: target}
      targets:
      - fits:
          kind: filter
          all: [token]
          controller: you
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
  cost: {mana: '{3}{W}'}
  sorcery: true
  condition:
    kind: compare
    left: {kind: own_level}
    relation: '='
    right: 2
- kind: continuous
  what:
    kind: filter
    all: [Creature, token]
    controller: you
  changes:
  - {kind: modify, power: 2, toughness: 2}
  condition:
    kind: compare
    left: {kind: own_level}
    relation: '>='
    right: 3
