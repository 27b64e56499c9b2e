name: Triskelion
type: Artifact Creature - Construct
cost: '{6}'
pt: 1/1
abilities:
- kind: enters
  counters:
  - {counter: +1/+1, amount: 3}
- kind: activated
  effects:
  - kind: deal_damage
    amount: 1
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  cost:
    remove_counters: {counter: +1/+1}
