name: Damping Sphere
type: Artifact
cost: '{2}'
abilities:
- kind: rule
  rule: produces_instead
  what:
    kind: filter
    all: [Land]
  amount: 1
  word: C
  least: 2
- kind: rule
  rule: costs_more
  what:
    kind: filter
    all: [spell]
    zone: stack
  amount:
    kind: tally
    'on':
      event: casts
      player: {kind: controller_of, of: affected}
