name: Melira's Keepers
type: Creature - Human Warrior
cost: '{4}{G}'
pt: 4/4
abilities:
- {kind: rule, rule: cant_get_counters}
