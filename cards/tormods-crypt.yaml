name: Tormod's Crypt
type: Artifact
cost: '{0}'
abilities:
- kind: activated
  effects:
  - kind: move
    what:
      kind: filter
      zone: graveyard
      owner: {kind: target}
    to: exile
  targets:
  - fits:
      kind: filter
      all: [player]
  cost: {tap: true, sacrifice: self}
