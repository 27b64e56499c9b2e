name: Treetop Village
type: Land
abilities:
- {kind: enters, tapped: true}
- kind: activated
  effects:
  - kind: add_mana
    mana: [G]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - kind: add_types
      types: [Ape, Creature]
    - kind: set_colors
      colors: [green]
    - {kind: set_size, power: 3, toughness: 3}
    - kind: grant
      keywords: [trample]
  cost: {mana: '{1}{G}'}
