name: Kilnmouth Dragon
type: Creature - Dragon
cost: '{5}{R}{R}'
pt: 5/5
keywords: [flying]
abilities:
- {kind: keyword, name: amplify, amount: 3}
- kind: activated
  effects:
  - kind: deal_damage
    amount: {kind: counters_on, counter: +1/+1}
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  cost: {tap: true}
