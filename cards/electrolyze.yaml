name: Electrolyze
type: Instant
cost: '{1}{U}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: divided
    to: {kind: target}
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [any target]
    count: 2
    least: 1
    divide: 2
