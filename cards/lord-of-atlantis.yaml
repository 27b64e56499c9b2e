name: Lord of Atlantis
type: Creature - Merfolk
cost: '{U}{U}'
pt: 2/2
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Merfolk]
    but: self
  changes:
  - {kind: modify, power: 1, toughness: 1}
  - kind: grant
    keywords: [islandwalk]
