name: Goblin King
type: Creature - Goblin
cost: '{1}{R}{R}'
pt: 2/2
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Goblin]
    but: self
  changes:
  - {kind: modify, power: 1, toughness: 1}
  - kind: grant
    keywords: [mountainwalk]
