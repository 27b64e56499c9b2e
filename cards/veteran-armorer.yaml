name: Veteran Armorer
type: Creature - Human Soldier
cost: '{1}{W}'
pt: 2/2
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
    but: self
  changes:
  - {kind: modify, toughness: 1}
