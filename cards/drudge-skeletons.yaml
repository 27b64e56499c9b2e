name: Drudge Skeletons
type: Creature - Skeleton
cost: '{1}{B}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - {kind: regenerate}
  cost: {mana: '{B}'}
