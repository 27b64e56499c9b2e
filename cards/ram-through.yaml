name: Ram Through
type: Instant
cost: '{1}{G}'
abilities:
- kind: spell
  effects:
  - kind: if
    condition:
      kind: is
      of: {kind: target}
      fits:
        kind: filter
        all: [trample]
    effects:
    - kind: deal_damage
      amount:
        kind: stat
        stat: power
        of: {kind: target}
      to: {kind: target, slot: 2}
      source: {kind: target}
      excess_to:
        kind: controller_of
        of: {kind: target, slot: 2}
    otherwise:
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
      all: [Creature]
      controller: opponents
