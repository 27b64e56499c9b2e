name: Double Major
type: Instant
cost: '{G}{U}'
abilities:
- kind: spell
  effects:
  - kind: copy_spell
    what: {kind: target}
    new_targets: false
    exceptions:
    - kind: remove_types
      types: [Legendary]
  targets:
  - fits:
      kind: filter
      all: [Creature, spell]
      zone: stack
      controller: you
