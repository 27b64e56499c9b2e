name: Blade of Selves
type: Artifact - Equipment
cost: '{2}'
abilities:
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [myriad]
- kind: keyword
  name: equip
  cost: {mana: '{4}'}
