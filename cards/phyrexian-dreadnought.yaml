name: Phyrexian Dreadnought
type: Artifact Creature - Phyrexian Dreadnought
cost: '{1}'
pt: 12/12
keywords: [trample]
abilities:
- kind: triggered
  effects:
  - kind: may
    cost:
      sacrifice:
        kind: choose
        of:
          kind: filter
          all: [Creature]
        any_number: true
        total_power: 12
    otherwise:
    - {kind: sacrifice, what: self}
  'on':
  - {event: moves, subject: self, destination: battlefield}
