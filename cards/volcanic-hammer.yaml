name: Volcanic Hammer
type: Sorcery
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 3
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
