name: Juggernaut
type: Artifact Creature - Juggernaut
cost: '{4}'
pt: 5/3
abilities:
- {kind: rule, rule: must_attack}
- kind: rule
  rule: cant_be_blocked
  other:
    kind: filter
    all: [Wall]
