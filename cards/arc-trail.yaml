name: Arc Trail
type: Sorcery
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 2
    to: {kind: target}
    also:
    - kind: deal_damage
      amount: 1
      to: {kind: target, slot: 2}
  targets:
  - fits:
      kind: filter
      all: [any target]
  - fits:
      kind: filter
      all: [any target]
    another: true
