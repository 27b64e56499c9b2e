name: Sphere of Resistance
type: Artifact
cost: '{2}'
abilities:
- kind: rule
  rule: costs_more
  what:
    kind: filter
    all: [spell]
    zone: stack
  amount: 1
