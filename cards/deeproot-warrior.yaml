name: Deeproot Warrior
type: Creature - Merfolk Warrior
cost: '{1}{G}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 1, toughness: 1}
  'on':
  - {event: becomes_blocked, subject: self, per: subject}
