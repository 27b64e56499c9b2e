name: Knight of Grace
type: Creature - Human Knight
cost: '{1}{W}'
pt: 2/2
keywords: [first strike, hexproof from black]
abilities:
- kind: continuous
  changes:
  - {kind: modify, power: 1}
  condition:
    kind: exists
    of:
      kind: filter
      all: [black, permanent]
