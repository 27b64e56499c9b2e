name: Twincast
type: Instant
cost: '{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: copy_spell
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
