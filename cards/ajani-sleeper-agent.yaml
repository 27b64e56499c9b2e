name: Ajani, Sleeper Agent
type: Legendary Planeswalker - Ajani
cost: '{1}{G}{G/W/P}{W}'
loyalty: 4
keywords: [compleated]
abilities:
- kind: activated
  effects:
  - kind: remember
    what: {kind: top_of}
  - kind: if
    condition:
      kind: is
      of: remembered
      fits:
        kind: filter
        all: [card]
        any: [Creature, Planeswalker]
    effects:
    - {kind: move, what: remembered, to: hand}
    otherwise:
    - kind: may
      effects:
      - {kind: move, what: remembered, to: library, position: bottom}
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: put_counters
    counter: +1/+1
    amount: divided
    'on': {kind: target}
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      keywords: [vigilance]
  targets:
  - fits:
      kind: filter
      all: [Creature]
    count: 3
    least: 0
    divide: 3
  cost: {loyalty: -3}
- kind: activated
  effects:
  - kind: get_emblem
    abilities:
    - kind: triggered
      effects:
      - kind: put_counters
        counter: poison
        amount: 2
        'on': {kind: target}
      targets:
      - fits:
          kind: filter
          all: [opponent]
      'on':
      - event: casts
        subject:
          kind: filter
          all: [spell]
          any: [Creature, Planeswalker]
          zone: stack
        player: you
  cost: {loyalty: -6}
