name: Safe Passage
type: Instant
cost: '{2}{W}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: prevent
      to:
        kind: together
        of:
        - you
        - kind: filter
          all: [Creature]
          controller: you
