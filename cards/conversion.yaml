name: Conversion
type: Enchantment
cost: '{2}{W}{W}'
abilities:
- kind: triggered
  effects:
  - kind: may
    cost: {mana: '{W}{W}'}
    otherwise:
    - {kind: sacrifice, what: self}
  'on':
  - {event: step, player: you, step: upkeep}
- kind: continuous
  what:
    kind: filter
    all: [Mountain]
  changes:
  - kind: set_types
    types: [Plains]
