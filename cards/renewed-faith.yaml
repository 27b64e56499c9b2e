name: Renewed Faith
type: Instant
cost: '{2}{W}'
abilities:
- kind: spell
  effects:
  - {kind: gain_life, amount: 6}
- kind: keyword
  name: cycling
  cost: {mana: '{1}{W}'}
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: gain_life, amount: 2}
  'on':
  - {event: cycles, subject: self, player: you}
