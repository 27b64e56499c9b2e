name: Murk Dwellers
type: Creature - Zombie
cost: '{3}{B}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 2}
    duration: end_of_combat
  'on':
  - {event: unblocked, subject: self}
