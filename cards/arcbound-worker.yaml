name: Arcbound Worker
type: Artifact Creature - Construct
cost: '{1}'
pt: 0/0
abilities:
- {kind: keyword, name: modular, amount: 1}
