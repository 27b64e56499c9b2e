name: Wolverine Pack
type: Creature - Wolverine
cost: '{2}{G}{G}'
pt: 2/4
abilities:
- {kind: keyword, name: rampage, amount: 2}
