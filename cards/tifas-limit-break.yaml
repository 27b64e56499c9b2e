name: Tifa's Limit Break
type: Instant
cost: '{G}'
abilities:
- {kind: keyword, name: tiered}
- kind: spell
  modes:
  - effects:
    - kind: apply
      what: {kind: target}
      changes:
      - {kind: modify, power: 2, toughness: 2}
    targets:
    - fits:
        kind: filter
        all: [Creature]
    mana: '{0}'
  - effects:
    - kind: apply
      what: {kind: target}
      changes:
      - kind: modify
        power: {kind: stat, stat: power, of: affected}
        toughness: {kind: stat, stat: toughness, of: affected}
        doubling: true
    targets:
    - fits:
        kind: filter
        all: [Creature]
    mana: '{2}'
  - effects:
    - kind: apply
      what: {kind: target}
      changes:
      - kind: modify
        power:
          kind: times
          factor: 2
          of: {kind: stat, stat: power, of: affected}
        toughness:
          kind: times
          factor: 2
          of: {kind: stat, stat: toughness, of: affected}
        doubling: true
    targets:
    - fits:
        kind: filter
        all: [Creature]
    mana: '{6}{G}'
