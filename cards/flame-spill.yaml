name: Flame Spill
type: Instant
cost: '{2}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 4
    to: {kind: target}
    excess_to:
      kind: controller_of
      of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
