name: Basilisk Collar
type: Artifact - Equipment
cost: '{1}'
abilities:
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [deathtouch, lifelink]
- kind: keyword
  name: equip
  cost: {mana: '{2}'}
