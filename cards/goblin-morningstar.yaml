name: Goblin Morningstar
type: Artifact - Equipment
cost: '{1}{R}'
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 1}
  - kind: grant
    keywords: [trample]
- kind: keyword
  name: equip
  cost: {mana: '{1}{R}'}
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
    - kind: create_token
      face:
        name: Goblin
        type: Creature - Goblin
        pt: 1/1
        colors: [red]
    - {kind: remember, what: result}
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
        right: 20
    effects:
    - kind: create_token
      face:
        name: Goblin
        type: Creature - Goblin
        pt: 1/1
        colors: [red]
    - {kind: remember, what: result}
    - {kind: attach, to: remembered}
  'on':
  - {event: moves, subject: self, destination: battlefield}
