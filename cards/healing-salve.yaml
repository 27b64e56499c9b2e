name: Healing Salve
type: Instant
cost: '{W}'
abilities:
- kind: spell
  modes:
  - effects:
    - kind: gain_life
      amount: 3
      who: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [player]
  - effects:
    - kind: impose
      ability:
        kind: prevent
        to: {kind: target}
        shield: 3
    targets:
    - fits:
        kind: filter
        all: [any target]
