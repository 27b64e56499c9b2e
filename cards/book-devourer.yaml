name: Book Devourer
type: Creature - Beast
cost: '{5}{R}'
pt: 4/5
keywords: [trample]
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: discard, amount: all}
    - {kind: draw, amount: result_amount}
  'on':
  - {event: damage, subject: self, other: players, combat: true}
