name: Wonder
type: Creature - Incarnation
cost: '{3}{U}'
pt: 2/2
keywords: [flying]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [flying]
  condition:
    kind: all_of
    of:
    - present
    - kind: exists
      of:
        kind: filter
        all: [Island]
        controller: you
  zone: graveyard
