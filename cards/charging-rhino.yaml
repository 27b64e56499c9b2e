name: Charging Rhino
type: Creature - Rhino
cost: '{3}{G}{G}'
pt: 4/4
abilities:
- {kind: rule, rule: most_blockers, amount: 1}
