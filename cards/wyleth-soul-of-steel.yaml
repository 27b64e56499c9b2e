name: Wyleth, Soul of Steel
type: Legendary Creature - Human Warrior
cost: '{1}{R}{W}'
pt: 2/2
keywords: [trample]
abilities:
- kind: triggered
  effects:
  - kind: draw
    amount:
      kind: count
      of:
        kind: filter
        any: [Aura, Equipment]
        attached_to: self
  'on':
  - {event: attacks, subject: self}
