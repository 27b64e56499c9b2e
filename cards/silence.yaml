name: Silence
type: Instant
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: cant_be_cast
      what:
        kind: filter
        all: [spell]
        zone: stack
        controller: opponents
