name: Imprisoned in the Moon
type: Enchantment - Aura
cost: '{2}{U}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    any: [Creature, Land, Planeswalker]
- kind: continuous
  what: host
  changes:
  - kind: remove_types
    types: [Artifact, Battle, Creature, Enchantment, Instant, Kindred, Planeswalker, Scheme, Sorcery]
  - {kind: lose, all: true}
  - kind: set_types
    types: [Land]
  - kind: set_colors
    colors: []
  - kind: grant
    abilities:
    - kind: activated
      effects:
      - kind: add_mana
        mana: [C]
      cost: {tap: true}
