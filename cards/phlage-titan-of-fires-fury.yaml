name: Phlage, Titan of Fire's Fury
type: Legendary Creature - Elder Giant
cost: '{1}{R}{W}'
pt: 6/6
abilities:
- kind: triggered
  effects:
  - kind: if
    condition:
      kind: not
      of: {kind: paid, cost: escape}
    effects:
    - {kind: sacrifice, what: self}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - kind: deal_damage
    amount: 3
    to: {kind: target}
  - {kind: gain_life, amount: 3}
  targets:
  - fits:
      kind: filter
      all: [any target]
  'on':
  - {event: moves, subject: self, destination: battlefield}
  - {event: attacks, subject: self}
- kind: keyword
  name: escape
  cost:
    mana: '{R}{R}{W}{W}'
    exile:
      kind: choose
      of:
        kind: filter
        all: [card]
        zone: graveyard
        owner: you
        but: self
      count: 5
