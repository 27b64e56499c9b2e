name: Skullcrack
type: Instant
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability: {kind: rule, rule: cant_gain_life, what: players}
  - kind: impose
    ability:
      kind: rule
      rule: damage_cant_be_prevented
      what: {kind: filter}
  - kind: deal_damage
    amount: 3
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [player, Planeswalker]
