name: Confiscate
type: Enchantment - Aura
cost: '{4}{U}{U}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [permanent]
- kind: continuous
  what: host
  changes:
  - {kind: control}
