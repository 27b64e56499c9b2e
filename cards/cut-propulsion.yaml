name: Cut Propulsion
type: Instant
cost: '{2}{R}'
abilities:
- kind: spell
  effects:
  - kind: if
    condition:
      kind: is
      of: {kind: target}
      fits:
        kind: filter
        all: [flying]
    effects:
    - kind: deal_damage
      amount:
        kind: times
        factor: 2
        of:
          kind: stat
          stat: power
          of: {kind: target}
      to: {kind: target}
      source: {kind: target}
    otherwise:
    - kind: deal_damage
      amount:
        kind: stat
        stat: power
        of: {kind: target}
      to: {kind: target}
      source: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
