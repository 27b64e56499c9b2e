name: Stream of Life
type: Sorcery
cost: '{X}{G}'
abilities:
- kind: spell
  effects:
  - kind: gain_life
    amount: x
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
