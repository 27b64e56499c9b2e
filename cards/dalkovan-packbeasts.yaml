name: Dalkovan Packbeasts
type: Creature - Ox
cost: '{2}{W}'
pt: 0/4
keywords: [vigilance]
abilities:
- {kind: keyword, name: mobilize, amount: 3}
