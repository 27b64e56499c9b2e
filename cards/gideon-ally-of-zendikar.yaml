name: Gideon, Ally of Zendikar
type: Legendary Planeswalker - Gideon
cost: '{2}{W}{W}'
loyalty: 4
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - kind: add_types
      types: [Human, Soldier, Ally, Creature]
    - {kind: set_size, power: 5, toughness: 5}
    - kind: grant
      keywords: [indestructible]
  - kind: impose
    ability: {kind: prevent, to: self}
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: create_token
    face:
      name: Knight Ally
      type: Creature - Knight Ally
      pt: 2/2
      colors: [white]
  cost: {loyalty: 0}
- kind: activated
  effects:
  - kind: get_emblem
    abilities:
    - kind: continuous
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - {kind: modify, power: 1, toughness: 1}
  cost: {loyalty: -4}
