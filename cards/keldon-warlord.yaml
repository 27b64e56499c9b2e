name: Keldon Warlord
type: Creature - Human Barbarian
cost: '{2}{R}{R}'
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
        none: [Wall]
        controller: you
    toughness:
      kind: count
      of:
        kind: filter
        all: [Creature]
        none: [Wall]
        controller: you
  defining: true
