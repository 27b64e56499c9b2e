name: Stoke the Flames
type: Instant
cost: '{2}{R}{R}'
keywords: [convoke]
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 4
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
