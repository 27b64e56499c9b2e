name: Eldrazi Conscription
type: Kindred Enchantment - Eldrazi Aura
cost: '{8}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 10, toughness: 10}
  - kind: grant
    keywords: [trample]
    abilities:
    - {kind: keyword, name: annihilator, amount: 2}
