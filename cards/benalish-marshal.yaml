name: Benalish Marshal
type: Creature - Human Knight
cost: '{W}{W}{W}'
pt: 3/3
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
    but: self
  changes:
  - {kind: modify, power: 1, toughness: 1}
