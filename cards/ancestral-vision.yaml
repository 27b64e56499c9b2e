name: Ancestral Vision
type: Sorcery
colors: [blue]
abilities:
- kind: keyword
  name: suspend
  cost: {mana: '{U}'}
  amount: 4
- kind: spell
  effects:
  - kind: draw
    amount: 3
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
