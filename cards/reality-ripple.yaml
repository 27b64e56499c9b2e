name: Reality Ripple
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: set_status
    status: phased_out
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [Artifact, Creature, Land]
