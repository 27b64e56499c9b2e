name: Drop of Honey
type: Enchantment
cost: '{G}'
abilities:
- kind: triggered
  effects:
  - kind: destroy
    what:
      kind: choose
      of:
        kind: filter
        all: [Creature]
        none: [indestructible]
        bounds:
        - stat: power
          relation: '='
          amount:
            kind: stat
            stat: power
            of:
              kind: filter
              all: [Creature]
            least: true
    regenerate: false
  'on':
  - {event: step, player: you, step: upkeep}
- kind: triggered
  effects:
  - {kind: sacrifice, what: self}
  state:
    kind: not
    of:
      kind: exists
      of:
        kind: filter
        all: [Creature]
