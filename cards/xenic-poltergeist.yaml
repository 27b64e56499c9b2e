name: Xenic Poltergeist
type: Creature - Spirit
cost: '{1}{B}{B}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: set_types
      types: [Artifact, Creature]
    - kind: set_size
      power:
        kind: stat
        stat: mana_value
        of: {kind: target}
      toughness:
        kind: stat
        stat: mana_value
        of: {kind: target}
    duration: your_next_upkeep
  targets:
  - fits:
      kind: filter
      all: [Artifact]
      none: [Creature]
  cost: {tap: true}
