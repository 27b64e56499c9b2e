name: Borrowed Hostility
type: Instant
cost: '{R}'
abilities:
- kind: keyword
  name: escalate
  cost: {mana: '{3}'}
- kind: spell
  modes:
  - effects:
    - kind: apply
      what: {kind: target}
      changes:
      - {kind: modify, power: 3}
    targets:
    - fits:
        kind: filter
        all: [Creature]
  - effects:
    - kind: apply
      what: {kind: target}
      changes:
      - kind: grant
        keywords: [first strike]
    targets:
    - fits:
        kind: filter
        all: [Creature]
  choose: [1, 2]
