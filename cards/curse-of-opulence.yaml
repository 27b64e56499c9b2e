name: Curse of Opulence
type: Enchantment - Aura Curse
cost: '{R}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [player]
- kind: triggered
  effects:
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
    who:
      kind: controller_of
      of:
        kind: filter
        all: [Creature]
        controller: opponents
        attacking: other
  'on':
  - {event: attacks, other: host, per: batch}
