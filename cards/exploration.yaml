name: Exploration
type: Enchantment
cost: '{G}'
abilities:
- {kind: rule, rule: extra_lands, what: you, amount: 1}
