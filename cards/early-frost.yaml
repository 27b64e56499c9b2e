name: Early Frost
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: tap
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Land]
    count: 3
    least: 0
