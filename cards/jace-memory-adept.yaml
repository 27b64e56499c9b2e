name: Jace, Memory Adept
type: Legendary Planeswalker - Jace
cost: '{3}{U}{U}'
loyalty: 4
abilities:
- kind: activated
  effects:
  - {kind: draw}
  - kind: mill
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: mill
    amount: 10
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
  cost: {loyalty: 0}
- kind: activated
  effects:
  - kind: draw
    amount: 20
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
    any_number: true
  cost: {loyalty: -7}
