name: Disenchant
type: Instant
cost: '{1}{W}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [Artifact, Enchantment]
