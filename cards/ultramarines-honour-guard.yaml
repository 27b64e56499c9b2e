name: Ultramarines Honour Guard
type: Creature - Astartes Warrior
cost: '{3}{W}'
pt: 2/2
abilities:
- kind: keyword
  name: squad
  cost: {mana: '{2}'}
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
    but: self
  changes:
  - {kind: modify, power: 1, toughness: 1}
