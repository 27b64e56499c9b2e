name: Fireshrieker
type: Artifact - Equipment
cost: '{3}'
abilities:
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [double strike]
- kind: keyword
  name: equip
  cost: {mana: '{2}'}
