name: Mighty Leap
type: Instant
cost: '{1}{W}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 2, toughness: 2}
    - kind: grant
      keywords: [flying]
  targets:
  - fits:
      kind: filter
      all: [Creature]
