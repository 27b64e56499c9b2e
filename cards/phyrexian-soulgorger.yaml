name: Phyrexian Soulgorger
type: Snow Artifact Creature - Phyrexian Construct
cost: '{3}'
pt: 8/8
abilities:
- kind: keyword
  name: cumulative upkeep
  cost:
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Creature]
