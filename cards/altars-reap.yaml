name: Altar's Reap
type: Instant
cost: '{1}{B}'
abilities:
- kind: casting
  additional:
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Creature]
- kind: spell
  effects:
  - {kind: draw, amount: 2}
