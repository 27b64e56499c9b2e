name: Rift Bolt
type: Sorcery
cost: '{2}{R}'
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
- kind: keyword
  name: suspend
  cost: {mana: '{R}'}
  amount: 1
