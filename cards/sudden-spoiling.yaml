name: Sudden Spoiling
type: Instant
cost: '{1}{B}{B}'
keywords: [split second]
abilities:
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: {kind: target}
    changes:
    - {kind: lose, all: true}
    - {kind: set_size, power: 0, toughness: 2}
  targets:
  - fits:
      kind: filter
      all: [player]
