name: Walking Ballista
type: Artifact Creature - Construct
cost: '{X}{X}'
pt: 0/0
abilities:
- kind: enters
  counters:
  - {counter: +1/+1, amount: x}
- kind: activated
  effects:
  - {kind: put_counters, counter: +1/+1}
  cost: {mana: '{4}'}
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
