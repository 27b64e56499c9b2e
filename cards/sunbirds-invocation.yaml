name: Sunbird's Invocation
type: Enchantment
cost: '{5}{R}'
abilities:
- kind: triggered
  effects:
  - kind: remember
    what:
      kind: top_of
      count: {kind: stat, stat: mana_value, of: subject}
  - kind: may
    effects:
    - kind: cast
      what:
        kind: choose
        of:
          kind: filter
          zone: library
          among: remembered
          either:
          - kind: filter
            none: [Land]
            bounds:
            - stat: mana_value
              relation: <=
              amount: {kind: stat, stat: mana_value, of: subject}
          - kind: filter
            all: [two faces]
      optional: false
      fits:
        kind: filter
        bounds:
        - stat: mana_value
          relation: <=
          amount: {kind: stat, stat: mana_value, of: subject}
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
