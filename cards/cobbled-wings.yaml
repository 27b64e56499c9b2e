name: Cobbled Wings
type: Artifact - Equipment
cost: '{2}'
abilities:
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [flying]
- kind: keyword
  name: equip
  cost: {mana: '{1}'}
