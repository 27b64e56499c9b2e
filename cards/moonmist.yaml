name: Moonmist
type: Instant
cost: '{1}{G}'
abilities:
- kind: spell
  effects:
  - kind: set_status
    status: transformed
    what:
      kind: filter
      all: [Human]
  - kind: impose
    ability:
      kind: prevent
      source:
        kind: filter
        all: [Creature]
        unlike:
          kind: filter
          any: [Werewolf, Wolf]
      combat: true
