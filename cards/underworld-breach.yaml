name: Underworld Breach
type: Enchantment
cost: '{1}{R}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [card]
    none: [Land]
    zone: graveyard
    owner: you
  changes:
  - kind: grant
    abilities:
    - kind: keyword
      name: escape
      cost:
        exile:
          kind: choose
          of:
            kind: filter
            all: [card]
            zone: graveyard
            owner: you
          count: 3
- kind: triggered
  effects:
  - {kind: sacrifice, what: self}
  'on':
  - {event: step, step: end}
