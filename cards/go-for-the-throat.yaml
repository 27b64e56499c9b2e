name: Go for the Throat
type: Instant
cost: '{1}{B}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      none: [Artifact]
