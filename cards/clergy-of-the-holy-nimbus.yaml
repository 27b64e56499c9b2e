name: Clergy of the Holy Nimbus
type: Creature - Human Cleric
cost: '{W}'
pt: 1/1
abilities:
- kind: replace
  'on': {event: destroyed, subject: self}
  effects:
  - {kind: regenerate}
- kind: activated
  effects:
  - kind: impose
    ability: {kind: rule, rule: cant_be_regenerated}
  cost: {mana: '{1}'}
  activators: opponents
