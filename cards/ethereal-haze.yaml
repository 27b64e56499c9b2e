name: Ethereal Haze
type: Instant - Arcane
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: prevent
      source:
        kind: filter
        all: [Creature]
