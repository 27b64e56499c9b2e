name: Gild
type: Sorcery
cost: '{3}{B}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: create_token
    face:
      name: Gold
      type: Artifact - Gold
      abilities:
      - kind: activated
        effects:
        - kind: add_mana
          mana: [W, U, B, R, G]
        cost: {sacrifice: self}
  targets:
  - fits:
      kind: filter
      all: [Creature]
