name: Illusionist's Bracers
type: Artifact - Equipment
cost: '{2}'
abilities:
- kind: triggered
  effects:
  - {kind: copy_spell, what: other}
  'on':
  - {event: activates, subject: host}
- kind: keyword
  name: equip
  cost: {mana: '{3}'}
