name: Lithoform Engine
type: Legendary Artifact
cost: '{4}'
abilities:
- kind: activated
  effects:
  - kind: copy_spell
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [ability]
      any: [activated, triggered]
      zone: stack
      controller: you
  cost: {mana: '{2}', tap: true}
- kind: activated
  effects:
  - kind: copy_spell
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
      controller: you
  cost: {mana: '{3}', tap: true}
- kind: activated
  effects:
  - kind: copy_spell
    what: {kind: target}
    new_targets: false
  targets:
  - fits:
      kind: filter
      all: [permanent, spell]
      zone: stack
      controller: you
  cost: {mana: '{4}', tap: true}
