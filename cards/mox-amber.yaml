name: Mox Amber
type: Legendary Artifact
cost: '{0}'
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
    like: colors
    of:
      kind: filter
      all: [Legendary]
      any: [Creature, Planeswalker]
      controller: you
  cost: {tap: true}
