name: Karakas
type: Legendary Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [W]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: move
    what: {kind: target}
    to: hand
  targets:
  - fits:
      kind: filter
      all: [Legendary, Creature]
  cost: {tap: true}
