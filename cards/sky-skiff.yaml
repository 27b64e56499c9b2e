name: Sky Skiff
type: Artifact - Vehicle
cost: '{2}'
pt: 2/3
keywords: [flying]
abilities:
- {kind: keyword, name: crew, amount: 1}
