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
  - kind: for_each
    of: players
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        owner: each
      changes:
      - {kind: control, player: each}
      duration: forever
  cost: {tap: true}
