name: Crusader of Odric
type: Creature - Human Soldier
cost: '{2}{W}'
pt: '*/*'
abilities:
- kind: continuous
  changes:
  - kind: set_size
    power:
      kind: count
      of:
        kind: filter
        all: [Creature]
        controller: you
    toughness:
      kind: count
      of:
        kind: filter
        all: [Creature]
        controller: you
  defining: true
