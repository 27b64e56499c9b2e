name: Aradara Express
type: Artifact - Vehicle
cost: '{5}'
pt: 8/6
keywords: [menace]
abilities:
- {kind: keyword, name: crew, amount: 4}
