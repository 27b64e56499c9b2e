name: Veteran Swordsmith
type: Creature - Human Soldier
cost: '{2}{W}'
pt: 3/2
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Soldier, Creature]
    controller: you
    but: self
  changes:
  - {kind: modify, power: 1}
