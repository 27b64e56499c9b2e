name: Incinerate
type: Instant
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 3
    to: {kind: target}
  - {kind: remember, what: result}
  - kind: impose
    ability: {kind: rule, rule: cant_be_regenerated, what: remembered}
  targets:
  - fits:
      kind: filter
      all: [any target]
