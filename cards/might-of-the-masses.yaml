name: Might of the Masses
type: Instant
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: modify
      power:
        kind: count
        of:
          kind: filter
          all: [Creature]
          controller: you
      toughness:
        kind: count
        of:
          kind: filter
          all: [Creature]
          controller: you
  targets:
  - fits:
      kind: filter
      all: [Creature]
