name: Afterlife Insurance
type: Instant
cost: '{1}{W/B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: you
    changes:
    - kind: grant
      abilities:
      - {kind: keyword, name: afterlife, amount: 1}
  - {kind: draw}
