name: Poison the Cup
type: Instant
cost: '{1}{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  - kind: if
    condition:
      kind: is
      of: self
      fits:
        kind: filter
        all: [foretold]
    effects:
    - {kind: scry, amount: 2}
  targets:
  - fits:
      kind: filter
      all: [Creature]
- kind: keyword
  name: foretell
  cost: {mana: '{1}{B}'}
