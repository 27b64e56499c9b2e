name: Command Beacon
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: move
    what:
      kind: choose
      of:
        kind: filter
        all: [commander]
        zone: command
        owner: you
    to: hand
  cost: {tap: true, sacrifice: self}
