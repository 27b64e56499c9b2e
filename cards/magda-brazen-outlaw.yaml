name: Magda, Brazen Outlaw
type: Legendary Creature - Dwarf Berserker
cost: '{1}{R}'
pt: 2/1
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Dwarf]
    controller: you
    but: self
  changes:
  - {kind: modify, power: 1}
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Treasure
      type: Artifact - Treasure
      abilities:
      - kind: activated
        effects:
        - kind: add_mana
          mana: [W, U, B, R, G]
        cost: {tap: true, sacrifice: self}
  'on':
  - event: taps
    subject:
      kind: filter
      all: [Dwarf]
      controller: you
- kind: activated
  effects:
  - kind: search
    fits:
      kind: filter
      all: [card]
      any: [Artifact, Dragon]
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: battlefield}
  - {kind: shuffle}
  cost:
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Treasure]
      count: 5
