name: Soul Conduit
type: Artifact
cost: '{6}'
abilities:
- kind: activated
  effects:
  - kind: exchange
    of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
    count: 2
  cost: {mana: '{6}', tap: true}
