name: Shadow Slice
type: Sorcery
cost: '{4}{B}'
keywords: [cipher]
abilities:
- kind: spell
  effects:
  - kind: lose_life
    amount: 3
    who: {kind: target}
  - kind: may
    effects:
    - {kind: encode}
  targets:
  - fits:
      kind: filter
      all: [opponent]
