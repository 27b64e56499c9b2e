name: Ugin, the Ineffable
type: Legendary Planeswalker - Ugin
cost: '{6}'
loyalty: 4
abilities:
- kind: rule
  rule: costs_less
  what:
    kind: filter
    all: [colorless, spell]
    zone: stack
    controller: you
  amount: 2
- kind: activated
  effects:
  - kind: move
    what: {kind: top_of}
    to: exile
    face_down: true
  - {kind: remember, what: result}
  - kind: create_token
    face: {name: Spirit, type: Creature - Spirit, pt: 2/2}
  - kind: remember
    what:
      kind: together
      of: [remembered, result]
  - kind: delay
    ability:
      kind: triggered
      effects:
      - kind: move
        what:
          kind: fitting
          of: remembered
          fits:
            kind: filter
            all: [card]
        to: hand
      'on':
      - event: moves
        subject:
          kind: fitting
          of: remembered
          fits:
            kind: filter
            all: [token]
        origin: battlefield
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [permanent]
      none: [colorless]
  cost: {loyalty: -3}
