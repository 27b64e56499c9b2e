name: Thorn Elemental
type: Creature - Elemental
cost: '{5}{G}{G}'
pt: 7/7
abilities:
- {kind: rule, rule: assigns_as_unblocked}
