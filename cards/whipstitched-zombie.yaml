name: Whipstitched Zombie
type: Creature - Zombie
cost: '{1}{B}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: may
    cost: {mana: '{B}'}
    otherwise:
    - {kind: sacrifice, what: self}
  'on':
  - {event: step, player: you, step: upkeep}
