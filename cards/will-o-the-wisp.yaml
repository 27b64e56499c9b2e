name: Will-o'-the-Wisp
type: Creature - Spirit
cost: '{B}'
pt: 0/1
keywords: [flying]
abilities:
- kind: activated
  effects:
  - {kind: regenerate}
  cost: {mana: '{B}'}
