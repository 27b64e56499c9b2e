name: Warrior en-Kor
type: Creature - Kor Warrior Knight
cost: '{W}{W}'
pt: 2/2
abilities:
- kind: activated
  effects:
  - kind: impose
    ability:
      kind: replace
      'on': {event: damage, other: self}
      redirect: {kind: target}
      shield: 1
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
  cost: {mana: '{0}'}
