name: Jade Mage
type: Creature - Human Shaman
cost: '{1}{G}'
pt: 2/1
abilities:
- kind: activated
  effects:
  - kind: create_token
    face:
      name: Saproling
      type: Creature - Saproling
      pt: 1/1
      colors: [green]
  cost: {mana: '{2}{G}'}
