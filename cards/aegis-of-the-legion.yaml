name: Aegis of the Legion
type: Artifact - Equipment
cost: '{R}{W}'
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 1, toughness: 1}
  - kind: grant
    keywords: [mentor]
- kind: triggered
  effects:
  - {kind: put_counters, counter: shield, 'on': other}
  'on':
  - event: mentors
    subject: host
    other:
      kind: filter
      all: [Creature]
- kind: keyword
  name: equip
  cost: {mana: '{3}'}
