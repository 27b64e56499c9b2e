name: Trinisphere
type: Artifact
cost: '{3}'
abilities:
- kind: rule
  rule: costs_at_least
  what: {kind: filter, zone: stack}
  amount: 3
  condition:
    kind: is
    of: self
    fits:
      kind: filter
      none: [tapped]
