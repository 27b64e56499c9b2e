name: Sunbird's Invocation
type: Enchantment
cost: '{5}{R}'
abilities:
- kind: triggered
  effects:
  - kind: set_x
    amount: {kind: stat, stat: mana_value, of: subject}
  - kind: remember
    what: {kind: top_of, count: x}
  - kind: may
    effects:
    - kind: cast
      what:
        kind: choose
        of:
          kind: filter
          all: [card]
          zone: library
          among:
            kind: filter
            all: [card]
            zone: library
            among: remembered
          unlike:
            kind: filter
            unlike:
              kind: filter
              either:
              - kind: filter
                all: [card]
                none: [Land]
                bounds:
                - {stat: mana_value, relation: <=, amount: x}
              - kind: filter
                all: [two faces]
      optional: false
      fits:
        kind: filter
        all: [spell]
        zone: stack
        bounds:
        - {stat: mana_value, relation: <=, amount: x}
  - kind: move
    what: {kind: filter, zone: library, among: remembered}
    to: library
    position: random_bottom
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      zone: stack
      where: {kind: cast_from, zone: hand, owner: you, of: candidate}
    player: you
