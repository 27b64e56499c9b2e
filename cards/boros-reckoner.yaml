name: Boros Reckoner
type: Creature - Minotaur Wizard
cost: '{R/W}{R/W}{R/W}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - kind: deal_damage
    amount: that_much
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  'on':
  - {event: damage, other: self, per: other}
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - kind: grant
      keywords: [first strike]
  cost: {mana: '{R/W}'}
