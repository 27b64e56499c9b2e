name: Ominous Harvest
type: Sorcery
cost: '{2}{B}'
keywords: [gravestorm]
abilities:
- kind: spell
  effects:
  - kind: draw
    who: {kind: target}
  - kind: lose_life
    amount: 1
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
