name: Kindle
type: Instant
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount:
      kind: sum
      of:
      - 2
      - kind: count
        of:
          kind: filter
          all: [card]
          zone: graveyard
          named: Kindle
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
