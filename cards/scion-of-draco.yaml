name: Scion of Draco
type: Artifact Creature - Dragon
cost: '{12}'
pt: 4/4
keywords: [flying]
abilities:
- kind: rule
  rule: costs_less
  amount:
    kind: times
    factor: 2
    of:
      kind: distinct
      what: basic_land_types
      of:
        kind: filter
        all: [Land]
        controller: you
  zone: stack
- kind: continuous
  what:
    kind: filter
    all: [white, Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [vigilance]
- kind: continuous
  what:
    kind: filter
    all: [blue, Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [hexproof]
- kind: continuous
  what:
    kind: filter
    all: [black, Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [lifelink]
- kind: continuous
  what:
    kind: filter
    all: [red, Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [first strike]
- kind: continuous
  what:
    kind: filter
    all: [green, Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [trample]
