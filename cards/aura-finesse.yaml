name: Aura Finesse
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - kind: attach
    to: {kind: target, slot: 2}
    what: {kind: target}
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [Aura]
      controller: you
  - fits:
      kind: filter
      all: [Creature]
