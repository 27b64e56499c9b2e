name: Blastoderm
type: Creature - Beast
cost: '{2}{G}{G}'
pt: 5/5
keywords: [shroud]
abilities:
- {kind: keyword, name: fading, amount: 3}
