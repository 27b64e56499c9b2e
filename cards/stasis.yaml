name: Stasis
type: Enchantment
cost: '{1}{U}'
abilities:
- kind: replace
  'on': {event: step, player: players, step: untap}
- kind: triggered
  effects:
  - kind: may
    cost: {mana: '{U}'}
    otherwise:
    - {kind: sacrifice, what: self}
  'on':
  - {event: step, player: you, step: upkeep}
