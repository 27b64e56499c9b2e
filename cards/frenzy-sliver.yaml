name: Frenzy Sliver
type: Creature - Sliver
cost: '{1}{B}'
pt: 1/1
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Sliver, Creature]
  changes:
  - kind: grant
    abilities:
    - {kind: keyword, name: frenzy, amount: 1}
