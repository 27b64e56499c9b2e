name: Mind Rot
type: Sorcery
cost: '{2}{B}'
abilities:
- kind: spell
  effects:
  - kind: discard
    amount: 2
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
