name: Strike It Rich
type: Sorcery
cost: '{R}'
abilities:
- kind: spell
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
- kind: keyword
  name: flashback
  cost: {mana: '{2}{R}'}
