name: Beacon of Immortality
type: Instant
cost: '{5}{W}'
abilities:
- kind: spell
  effects:
  - kind: set_life
    amount:
      kind: times
      factor: 2
      of: {kind: stat, stat: life, of: affected}
    who: {kind: target}
  - {kind: move, what: self, to: library, position: shuffled}
  targets:
  - fits:
      kind: filter
      all: [player]
