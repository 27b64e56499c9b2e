name: The Great Mound
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: create_token
    face:
      name: Vibranium
      type: Artifact - Vibranium
      keywords: [indestructible]
      abilities:
      - kind: activated
        effects:
        - kind: add_mana
          mana: [C]
          only_for:
            spells:
              kind: filter
              all: [Artifact]
            abilities: {kind: filter}
            other_costs: true
        cost: {tap: true}
    tapped: true
  cost: {mana: '{3}', tap: true}
- kind: activated
  effects:
  - {kind: draw}
  cost: {mana: '{6}', tap: true}
