name: Village Rites
type: Instant
cost: '{B}'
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
