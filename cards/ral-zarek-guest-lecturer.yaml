name: Ral Zarek, Guest Lecturer
type: Legendary Planeswalker - Ral
cost: '{1}{B}{B}'
loyalty: 3
abilities:
- kind: activated
  effects:
  - {kind: scry, amount: 2, surveil: true}
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: discard
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
    any_number: true
  cost: {loyalty: -1}
- kind: activated
  effects:
  - kind: move
    what: {kind: target}
    to: battlefield
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
      owner: you
      bounds:
      - {stat: mana_value, relation: <=, amount: 3}
  cost: {loyalty: -2}
- kind: activated
  effects:
  - kind: repeat
    effects:
    - kind: impose
      ability:
        kind: replace
        'on':
          event: turn
          player: {kind: target}
        once: true
      duration: forever
    times: {kind: heads, coins: 5}
  targets:
  - fits:
      kind: filter
      all: [opponent]
  cost: {loyalty: -7}
