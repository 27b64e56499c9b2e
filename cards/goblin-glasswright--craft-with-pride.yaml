name: Goblin Glasswright // Craft with Pride
faces:
- name: Goblin Glasswright
  type: Creature - Goblin Sorcerer
  cost: '{1}{R}'
  pt: 2/2
  abilities:
  - kind: enters
    effects:
    - {kind: prepare}
- name: Craft with Pride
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
layout: prepare
