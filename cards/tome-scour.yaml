name: Tome Scour
type: Sorcery
cost: '{U}'
abilities:
- kind: spell
  effects:
  - kind: mill
    amount: 5
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
