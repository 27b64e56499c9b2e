name: Lymph Sliver
type: Creature - Sliver
cost: '{4}{W}'
pt: 3/3
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Sliver, Creature]
  changes:
  - kind: grant
    abilities:
    - {kind: keyword, name: absorb, amount: 1}
