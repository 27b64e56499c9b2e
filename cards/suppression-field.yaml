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
    - {kind: filter, zone: command}
    - {kind: filter, zone: graveyard}
    - {kind: filter, zone: exile}
    - {kind: filter, zone: hand}
    - {kind: filter, zone: library}
    - {kind: filter, zone: stack}
  amount: 2
