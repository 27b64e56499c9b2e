name: Fling
type: Instant
cost: '{1}{R}'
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
  - kind: deal_damage
    amount: {kind: stat, stat: power, of: paid}
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
