name: Staggershock
type: Instant
cost: '{2}{R}'
keywords: [rebound]
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 2
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
