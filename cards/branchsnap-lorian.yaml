name: Branchsnap Lorian
type: Creature - Beast
cost: '{1}{G}{G}'
pt: 4/1
keywords: [trample]
abilities:
- kind: keyword
  name: morph
  cost: {mana: '{G}'}
