name: Viridian Betrayers
type: Creature - Phyrexian Elf Warrior
cost: '{1}{G}{G}'
pt: 3/1
abilities:
- kind: continuous
  changes:
  - kind: grant
    keywords: [infect]
  condition:
    kind: exists
    of:
      kind: filter
      all: [opponent]
      counter: poison
