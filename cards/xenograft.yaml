name: Xenograft
type: Enchantment
cost: '{4}{U}'
abilities:
- kind: enters
  effects:
  - {kind: decide, what: creature_type}
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - kind: add_types
    types: [chosen type]
