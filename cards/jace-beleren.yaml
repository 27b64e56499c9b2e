name: Jace Beleren
type: Legendary Planeswalker - Jace
cost: '{1}{U}{U}'
loyalty: 3
abilities:
- kind: activated
  effects:
  - {kind: draw, who: players}
  cost: {loyalty: 2}
- kind: activated
  effects:
  - kind: draw
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
  cost: {loyalty: -1}
- kind: activated
  effects:
  - kind: mill
    amount: 20
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
  cost: {loyalty: -10}
