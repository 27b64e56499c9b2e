name: Sun's Bounty
type: Instant
cost: '{1}{W}'
abilities:
- kind: spell
  effects:
  - {kind: gain_life, amount: 4}
- kind: keyword
  name: recover
  cost: {mana: '{1}{W}'}
