name: Mutable Explorer
type: Creature - Shapeshifter
cost: '{2}{G}'
pt: 1/1
keywords: [changeling]
abilities:
- kind: triggered
  'on':
  - {event: moves, subject: self, destination: battlefield}
  effects:
  - kind: create_token
    tapped: true
    face:
      name: Mutavault
      type: Land
      abilities:
      - kind: activated
        cost: {tap: true}
        effects:
        - {kind: add_mana, mana: [C]}
      - kind: activated
        cost: {mana: '{1}'}
        effects:
        - kind: apply
          what: self
          changes:
          - {kind: add_types, types: [Creature, every creature type]}
          - {kind: set_size, power: 2, toughness: 2}
