name: Soul's Fire
type: Instant
cost: '{2}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount:
      kind: stat
      stat: power
      of: {kind: target}
    to: {kind: target, slot: 2}
    source: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
  - fits:
      kind: filter
      all: [any target]
