name: Liquimetal Coating
type: Artifact
cost: '{2}'
abilities:
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: add_types
      types: [Artifact]
  targets:
  - fits:
      kind: filter
      all: [permanent]
  cost: {tap: true}
