name: Suppression Field
type: Enchantment
cost: '{1}{W}'
abilities:
- kind: rule
  rule: activation_costs_more
  what:
    kind: filter
    either:
    - {kind: filter}
    - {kind: filter, zone: hand}
    - {kind: filter, zone: graveyard}
  amount: 2
