name: Excavation Technique
type: Sorcery
cost: '{3}{W}'
keywords: [demonstrate]
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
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
    amount: 2
    who:
      kind: controller_of
      of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [permanent]
      none: [Land]
