name: Forge of Heroes
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: if
    condition:
      kind: is
      of: {kind: target}
      fits:
        kind: filter
        all: [Creature]
    effects:
    - kind: put_counters
      counter: +1/+1
      'on': {kind: target}
  - kind: if
    condition:
      kind: is
      of: {kind: target}
      fits:
        kind: filter
        all: [Planeswalker]
    effects:
    - kind: put_counters
      counter: loyalty
      'on': {kind: target}
  targets:
  - fits:
      kind: filter
      all: [commander, entered this turn]
  cost: {tap: true}
