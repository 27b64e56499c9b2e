name: Winter Orb
type: Artifact
cost: '{2}'
abilities:
- kind: rule
  rule: most_untapping
  what:
    kind: filter
    all: [Land]
  amount: 1
  condition:
    kind: is
    of: self
    fits:
      kind: filter
      none: [tapped]
