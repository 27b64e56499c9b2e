name: Stuffy Doll
type: Artifact Creature - Construct
cost: '{5}'
pt: 0/1
keywords: [indestructible]
abilities:
- kind: enters
  effects:
  - {kind: decide, what: player}
- kind: triggered
  effects:
  - {kind: deal_damage, amount: that_much, to: chosen_player}
  'on':
  - {event: damage, other: self, per: other}
- kind: activated
  effects:
  - {kind: deal_damage, amount: 1, to: self}
  cost: {tap: true}
