name: Twiddle
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - kind: may
    effects:
    - kind: pick
      options:
      - - kind: tap
          what: {kind: target}
      - - kind: untap
          what: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [Artifact, Creature, Land]
