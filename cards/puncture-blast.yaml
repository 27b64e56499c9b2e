name: Puncture Blast
type: Instant
cost: '{2}{R}'
keywords: [wither]
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 3
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
