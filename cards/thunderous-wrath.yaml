name: Thunderous Wrath
type: Instant
cost: '{4}{R}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 5
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
- kind: keyword
  name: miracle
  cost: {mana: '{R}'}
