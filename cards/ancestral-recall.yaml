name: Ancestral Recall
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - kind: draw
    amount: 3
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
