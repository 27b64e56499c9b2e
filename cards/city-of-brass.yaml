name: City of Brass
type: Land
abilities:
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 1, to: you}
  'on':
  - {event: taps, subject: self}
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
  cost: {tap: true}
