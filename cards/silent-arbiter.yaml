name: Silent Arbiter
type: Artifact Creature - Construct
cost: '{4}'
pt: 1/5
abilities:
- kind: rule
  rule: most_attacking
  what:
    kind: filter
    all: [Creature]
  amount: 1
- kind: rule
  rule: most_blocking
  what:
    kind: filter
    all: [Creature]
  amount: 1
