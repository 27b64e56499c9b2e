name: Dominating Licid
type: Creature - Licid
cost: '{1}{U}{U}'
pt: 1/1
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
    ends_for: {mana: '{U}'}
  - kind: attach
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {mana: '{1}{U}{U}', tap: true}
- kind: continuous
  what: host
  changes:
  - {kind: control}
