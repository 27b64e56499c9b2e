name: Labyrinth of Skophos
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: set_status
    status: out_of_combat
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      any: [attacking, blocking]
  cost: {mana: '{4}', tap: true}
