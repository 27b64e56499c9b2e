name: Battlemage's Bracers
type: Artifact - Equipment
cost: '{2}{R}'
abilities:
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [haste]
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: copy_spell, what: other}
    cost: {mana: '{1}'}
  'on':
  - {event: activates, subject: host}
- kind: keyword
  name: equip
  cost: {mana: '{2}'}
