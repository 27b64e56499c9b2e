name: Kird Ape
type: Creature - Ape
cost: '{R}'
pt: 1/1
abilities:
- kind: continuous
  changes:
  - {kind: modify, power: 1, toughness: 2}
  condition:
    kind: exists
    of:
      kind: filter
      all: [Forest]
      controller: you
