name: Sedge Troll
type: Creature - Troll
cost: '{2}{R}'
pt: 2/2
abilities:
- kind: continuous
  changes:
  - {kind: modify, power: 1, toughness: 1}
  condition:
    kind: exists
    of:
      kind: filter
      all: [Swamp]
      controller: you
- kind: activated
  effects:
  - {kind: regenerate}
  cost: {mana: '{B}'}
