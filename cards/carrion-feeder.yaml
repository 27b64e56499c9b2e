name: Carrion Feeder
type: Creature - Zombie
cost: '{B}'
pt: 1/1
abilities:
- {kind: rule, rule: cant_block}
- kind: activated
  effects:
  - {kind: put_counters, counter: +1/+1}
  cost:
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Creature]
