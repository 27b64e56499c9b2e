name: Angel's Mercy
type: Instant
cost: '{2}{W}{W}'
abilities:
- kind: spell
  effects:
  - {kind: gain_life, amount: 7}
