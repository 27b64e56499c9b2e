name: Aquamoeba
type: Creature - Elemental Beast
cost: '{1}{U}'
pt: 1/3
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: switch}
  cost:
    discard:
      kind: choose
      of: {kind: filter, zone: hand, owner: you}
