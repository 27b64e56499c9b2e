name: Transmogrifying Licid
type: Artifact Creature - Licid
cost: '{3}'
pt: 2/2
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: lose, this: true}
    - kind: set_types
      types: [Enchantment, Aura]
    - kind: grant
      abilities:
      - kind: keyword
        name: enchant
        quality:
          kind: filter
          all: [Creature]
    duration: forever
    ends_for: {mana: '{1}'}
  - kind: attach
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {mana: '{1}', tap: true}
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 1, toughness: 1}
  - kind: add_types
    types: [Artifact]
