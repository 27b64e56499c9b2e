name: Royal Trooper
type: Creature - Human Soldier
cost: '{2}{W}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 2, toughness: 2}
  'on':
  - {event: blocks, subject: self, per: subject}
