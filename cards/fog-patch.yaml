name: Fog Patch
type: Instant
cost: '{1}{G}'
abilities:
- kind: casting
  condition: {kind: during, step: declare_blockers}
- kind: spell
  effects:
  - kind: set_status
    status: blocked
    what:
      kind: filter
      all: [attacking, Creature]
