name: Emerald Charm
type: Instant
cost: '{G}'
abilities:
- kind: spell
  modes:
  - effects:
    - kind: untap
      what: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [permanent]
  - effects:
    - kind: destroy
      what: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [Enchantment]
        none: [Aura]
  - effects:
    - kind: apply
      what: {kind: target}
      changes:
      - kind: lose
        keywords: [flying]
    targets:
    - fits:
        kind: filter
        all: [Creature]
