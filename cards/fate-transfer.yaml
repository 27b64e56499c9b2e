name: Fate Transfer
type: Instant
cost: '{1}{U/B}'
abilities:
- kind: spell
  effects:
  - kind: hand_over_counters
    to: {kind: target, slot: 2}
    of: {kind: target}
    move: true
  targets:
  - fits:
      kind: filter
      all: [Creature]
  - fits:
      kind: filter
      all: [Creature]
    another: true
