name: Trusted Forcemage
type: Creature - Human Shaman
cost: '{2}{G}'
pt: 2/2
keywords: [soulbond]
abilities:
- kind: continuous
  what: {kind: the_pair}
  changes:
  - {kind: modify, power: 1, toughness: 1}
  condition:
    kind: is
    of: self
    fits:
      kind: filter
      all: [paired]
