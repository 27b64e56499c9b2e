name: Helm of Awakening
type: Artifact
cost: '{2}'
abilities:
- kind: rule
  rule: costs_less
  what:
    kind: filter
    all: [spell]
    zone: stack
  amount: 1
