name: Sylvan Library
type: Enchantment
cost: '{1}{G}'
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: draw, amount: 2}
    - kind: remember
      what:
        kind: choose
        of:
          kind: filter
          zone: hand
          owner: you
          among:
            kind: involved
            'on': {event: draws}
            part: arrival
        count: 2
    - kind: for_each
      of: remembered
      effects:
      - kind: may
        cost: {life: 4}
        otherwise:
        - {kind: move, what: each, to: library}
  'on':
  - {event: step, player: you, step: draw}
