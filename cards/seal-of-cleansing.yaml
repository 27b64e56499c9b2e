name: Seal of Cleansing
type: Enchantment
cost: '{1}{W}'
abilities:
- kind: activated
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [Artifact, Enchantment]
  cost: {sacrifice: self}
