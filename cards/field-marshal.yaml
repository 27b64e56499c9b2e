name: Field Marshal
type: Creature - Human Soldier
cost: '{1}{W}{W}'
pt: 2/2
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Soldier, Creature]
    but: self
  changes:
  - {kind: modify, power: 1, toughness: 1}
  - kind: grant
    keywords: [first strike]
