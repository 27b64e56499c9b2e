name: Hymn to Tourach
type: Sorcery
cost: '{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: discard
    amount: 2
    who: {kind: target}
    at_random: true
  targets:
  - fits:
      kind: filter
      all: [player]
