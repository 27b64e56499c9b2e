name: Rogue Kavu
type: Creature - Kavu
cost: '{1}{R}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 2}
  'on':
  - {event: attacks, subject: self}
  provided:
    kind: compare
    left:
      kind: count
      of:
        kind: filter
        all: [Creature, attacking]
    relation: '='
    right: 1
