name: Burning-Tree Emissary
type: Creature - Human Shaman
cost: '{R/G}{R/G}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: add_mana
    mana: [RG]
  'on':
  - {event: moves, subject: self, destination: battlefield}
