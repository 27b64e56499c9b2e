name: Falter
type: Instant
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: cant_block
      what:
        kind: filter
        all: [Creature]
        none: [flying]
