name: Voltaic Key
type: Artifact
cost: '{1}'
abilities:
- kind: activated
  effects:
  - kind: untap
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Artifact]
  cost: {mana: '{1}', tap: true}
