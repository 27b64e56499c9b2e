name: Flawless Maneuver
type: Instant
cost: '{2}{W}'
abilities:
- kind: casting
  alternative: {}
  condition:
    kind: exists
    of:
      kind: filter
      all: [commander]
      controller: you
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: you
    changes:
    - kind: grant
      keywords: [indestructible]
