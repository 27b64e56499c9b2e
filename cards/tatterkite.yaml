name: Tatterkite
type: Artifact Creature - Scarecrow
cost: '{3}'
pt: 2/1
keywords: [flying]
abilities:
- {kind: rule, rule: cant_get_counters}
