name: Anger
type: Creature - Incarnation
cost: '{3}{R}'
pt: 2/2
keywords: [haste]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [haste]
  condition:
    kind: all_of
    of:
    - present
    - kind: exists
      of:
        kind: filter
        all: [Mountain]
        controller: you
  zone: graveyard
