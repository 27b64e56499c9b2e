name: Liliana Vess
type: Legendary Planeswalker - Liliana
cost: '{3}{B}{B}'
loyalty: 5
abilities:
- kind: activated
  effects:
  - kind: discard
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: search
    fits:
      kind: filter
      all: [card]
  - {kind: remember, what: result}
  - {kind: shuffle}
  - {kind: move, what: remembered, to: library}
  cost: {loyalty: -2}
- kind: activated
  effects:
  - kind: move
    what:
      kind: filter
      all: [Creature, card]
      zone: graveyard
    to: battlefield
  cost: {loyalty: -8}
