name: Twinning Staff
type: Artifact
cost: '{3}'
abilities:
- {kind: rule, rule: copies_more, what: you, amount: 1}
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
  cost: {mana: '{7}', tap: true}
