name: Autumn's Veil
type: Instant
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: cant_be_countered
      what:
        kind: filter
        all: [spell]
        zone: stack
        controller: you
      other:
        kind: filter
        all: [spell]
        any: [blue, black]
        zone: stack
  - kind: impose
    ability:
      kind: rule
      rule: cant_be_targeted
      what:
        kind: filter
        all: [Creature]
        controller: you
      other:
        kind: filter
        all: [spell]
        any: [blue, black]
        zone: stack
