name: Reassembling Skeleton
type: Creature - Skeleton Warrior
cost: '{1}{B}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - {kind: move, what: self, to: battlefield, tapped: true}
  cost: {mana: '{1}{B}'}
  zone: graveyard
