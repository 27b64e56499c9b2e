name: Gather Specimens
type: Instant
cost: '{3}{U}{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: enters
      what:
        kind: filter
        all: [Creature]
        controller: opponents
      controller: you
