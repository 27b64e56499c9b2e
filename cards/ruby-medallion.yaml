name: Ruby Medallion
type: Artifact
cost: '{2}'
abilities:
- kind: rule
  rule: costs_less
  what:
    kind: filter
    all: [red, spell]
    zone: stack
    controller: you
  amount: 1
