name: Crawlspace
type: Artifact
cost: '{3}'
abilities:
- kind: rule
  rule: most_attacking
  what:
    kind: filter
    all: [Creature]
  other: you
  amount: 2
