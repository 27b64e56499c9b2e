name: Ancient Copper Dragon
type: Creature - Elder Dragon
cost: '{4}{R}{R}'
pt: 6/5
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - {kind: roll_die, sides: 20}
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
    amount: {kind: rolled}
  'on':
  - {event: damage, subject: self, other: players, combat: true}
