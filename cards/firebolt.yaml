name: Firebolt
type: Sorcery
cost: '{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 2
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
- kind: keyword
  name: flashback
  cost: {mana: '{4}{R}'}
