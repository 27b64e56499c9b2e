name: Leyline of Singularity
type: Enchantment
cost: '{2}{U}{U}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [permanent]
    none: [Land]
  changes:
  - kind: add_types
    types: [Legendary]
