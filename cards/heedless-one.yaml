name: Heedless One
type: Creature - Elf Avatar
cost: '{3}{G}'
pt: '*/*'
keywords: [trample]
abilities:
- kind: continuous
  changes:
  - kind: set_size
    power:
      kind: count
      of:
        kind: filter
        all: [Elf]
    toughness:
      kind: count
      of:
        kind: filter
        all: [Elf]
  defining: true
