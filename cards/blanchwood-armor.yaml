name: Blanchwood Armor
type: Enchantment - Aura
cost: '{2}{G}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - kind: modify
    power:
      kind: count
      of:
        kind: filter
        all: [Forest]
        controller: you
    toughness:
      kind: count
      of:
        kind: filter
        all: [Forest]
        controller: you
