name: Svogthos, the Restless Tomb
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - kind: add_types
      types: [Plant, Zombie, Creature]
    - kind: set_colors
      colors: [black, green]
    - kind: grant
      abilities:
      - kind: continuous
        changes:
        - kind: set_size
          power:
            kind: count
            of:
              kind: filter
              all: [Creature, card]
              zone: graveyard
              owner: you
          toughness:
            kind: count
            of:
              kind: filter
              all: [Creature, card]
              zone: graveyard
              owner: you
  cost: {mana: '{3}{B}{G}'}
