name: Diabolic Edict
type: Instant
cost: '{1}{B}'
abilities:
- kind: spell
  effects:
  - kind: sacrifice
    what:
      kind: choose
      of:
        kind: filter
        all: [Creature]
      by: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
