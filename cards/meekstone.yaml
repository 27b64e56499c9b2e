name: Meekstone
type: Artifact
cost: '{1}'
abilities:
- kind: rule
  rule: doesnt_untap
  what:
    kind: filter
    all: [Creature]
    bounds:
    - {stat: power, relation: '>=', amount: 3}
