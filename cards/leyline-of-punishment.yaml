name: Leyline of Punishment
type: Enchantment
cost: '{2}{R}{R}'
abilities:
- {kind: rule, rule: cant_gain_life, what: players}
- kind: rule
  rule: damage_cant_be_prevented
  what: {kind: filter}
