name: Solemnity
type: Enchantment
cost: '{2}{W}'
abilities:
- {kind: rule, rule: cant_get_counters, what: players}
- kind: rule
  rule: cant_get_counters
  what:
    kind: filter
    any: [Artifact, Creature, Enchantment, Land]
