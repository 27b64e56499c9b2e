name: Ultimate Price
type: Instant
cost: '{1}{B}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [monocolored, Creature]
