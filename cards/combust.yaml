name: Combust
type: Instant
cost: '{1}{R}'
abilities:
- {kind: rule, rule: cant_be_countered, zone: stack}
- {kind: rule, rule: damage_cant_be_prevented, zone: stack}
- kind: spell
  effects:
  - kind: deal_damage
    amount: 5
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      any: [white, blue]
