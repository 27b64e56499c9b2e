name: Yixlid Jailer
type: Creature - Zombie Wizard
cost: '{1}{B}'
pt: 2/1
abilities:
- kind: continuous
  what:
    kind: filter
    all: [card]
    zone: graveyard
  changes:
  - {kind: lose, all: true}
