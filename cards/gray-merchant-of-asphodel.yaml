name: Gray Merchant of Asphodel
type: Creature - Zombie
cost: '{3}{B}{B}'
pt: 2/4
abilities:
- kind: triggered
  effects:
  - kind: lose_life
    amount:
      kind: devotion
      colors: [black]
    who: opponents
  - {kind: gain_life, amount: result_amount}
  'on':
  - {event: moves, subject: self, destination: battlefield}
