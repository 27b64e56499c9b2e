name: Homeward Path
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      owner: players
    changes:
    - kind: control
      player: {kind: owner_of, of: affected}
    duration: forever
  cost: {tap: true}
