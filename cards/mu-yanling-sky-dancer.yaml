name: Mu Yanling, Sky Dancer
type: Legendary Planeswalker - Yanling
cost: '{1}{U}{U}'
loyalty: 2
abilities:
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: -2}
    - kind: lose
      keywords: [flying]
    duration: your_next_turn
  targets:
  - fits:
      kind: filter
      all: [Creature]
    least: 0
  cost: {loyalty: 2}
- kind: activated
  effects:
  - kind: create_token
    face:
      name: Elemental Bird
      type: Creature - Elemental Bird
      pt: 4/4
      colors: [blue]
      keywords: [flying]
  cost: {loyalty: -3}
- kind: activated
  effects:
  - kind: get_emblem
    abilities:
    - kind: continuous
      what:
        kind: filter
        all: [Island]
        controller: you
      changes:
      - kind: grant
        abilities:
        - kind: activated
          effects:
          - {kind: draw}
          cost: {tap: true}
  cost: {loyalty: -8}
