name: Blessed Wind
type: Sorcery
cost: '{7}{W}{W}'
abilities:
- kind: spell
  effects:
  - kind: set_life
    amount: 20
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
