name: Jackal Pup
type: Creature - Jackal
cost: '{R}'
pt: 2/1
abilities:
- kind: triggered
  effects:
  - {kind: deal_damage, amount: that_much, to: you}
  'on':
  - {event: damage, other: self, per: other}
