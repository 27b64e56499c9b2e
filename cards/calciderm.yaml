name: Calciderm
type: Creature - Beast
cost: '{2}{W}{W}'
pt: 5/5
keywords: [shroud]
abilities:
- {kind: keyword, name: vanishing, amount: 4}
