name: Guardian of New Benalia
type: Creature - Human Soldier
cost: '{1}{W}'
pt: 2/2
keywords: [enlist]
abilities:
- kind: triggered
  effects:
  - {kind: scry, amount: 2}
  'on':
  - event: enlists
    subject: self
    other:
      kind: filter
      all: [Creature]
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - kind: grant
      keywords: [indestructible]
  - {kind: tap, what: self}
  cost:
    discard:
      kind: choose
      of: {kind: filter, zone: hand, owner: you}
