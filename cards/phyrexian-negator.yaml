name: Phyrexian Negator
type: Creature - Phyrexian Horror
cost: '{2}{B}'
pt: 5/5
keywords: [trample]
abilities:
- kind: triggered
  effects:
  - kind: sacrifice
    what:
      kind: choose
      of:
        kind: filter
        all: [permanent]
      count: that_much
  'on':
  - {event: damage, other: self, per: other}
