name: Shrapnel Blast
type: Instant
cost: '{1}{R}'
abilities:
- kind: casting
  additional:
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Artifact]
- kind: spell
  effects:
  - kind: deal_damage
    amount: 5
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
