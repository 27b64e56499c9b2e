name: Ashnod's Altar
type: Artifact
cost: '{3}'
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [CC]
  cost:
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Creature]
