name: Veteran Motorist
type: Creature - Dwarf Pilot
cost: '{R}{W}'
pt: 3/1
abilities:
- kind: triggered
  effects:
  - {kind: scry, amount: 2}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - kind: apply
    what: subject
    changes:
    - {kind: modify, power: 1, toughness: 1}
  'on':
  - event: activates
    other:
      kind: filter
      any: [crew ability]
  provided: {kind: was_tapped_for}
