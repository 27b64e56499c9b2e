name: Doran, the Siege Tower
type: Legendary Creature - Treefolk Shaman
cost: '{W}{B}{G}'
pt: 0/5
abilities:
- kind: rule
  rule: assigns_by_toughness
  what:
    kind: filter
    all: [Creature]
