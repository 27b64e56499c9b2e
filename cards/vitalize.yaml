name: Vitalize
type: Instant
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: untap
    what:
      kind: filter
      all: [Creature]
      controller: you
