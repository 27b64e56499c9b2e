name: Winged Sliver
type: Creature - Sliver
cost: '{1}{U}'
pt: 1/1
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Sliver, Creature]
  changes:
  - kind: grant
    keywords: [flying]
