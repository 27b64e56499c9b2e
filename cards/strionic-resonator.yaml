name: Strionic Resonator
type: Artifact
cost: '{2}'
abilities:
- kind: activated
  effects:
  - kind: copy_spell
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [triggered, ability]
      zone: stack
      controller: you
  cost: {mana: '{2}', tap: true}
