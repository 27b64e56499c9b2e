name: Karn's Touch
type: Instant
cost: '{U}{U}'
abilities:
- kind: spell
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
  targets:
  - fits:
      kind: filter
      all: [Artifact]
      none: [Creature]
