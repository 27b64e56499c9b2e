name: Skyshroud Elite
type: Creature - Elf
cost: '{G}'
pt: 1/1
abilities:
- kind: continuous
  changes:
  - {kind: modify, power: 1, toughness: 2}
  condition:
    kind: exists
    of:
      kind: filter
      all: [Land]
      none: [Basic]
      controller: opponents
