name: Naturalize
type: Instant
cost: '{1}{G}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [Artifact, Enchantment]
