name: Virulent Sliver
type: Creature - Sliver
cost: '{G}'
pt: 1/1
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Sliver, Creature]
  changes:
  - kind: grant
    abilities:
    - {kind: keyword, name: poisonous, amount: 1}
