name: Ashiok, Dream Render
type: Legendary Planeswalker - Ashiok
cost: '{1}{U/B}{U/B}'
loyalty: 5
abilities:
- {kind: rule, rule: cant_search, what: opponents, word: own}
- kind: activated
  effects:
  - kind: mill
    amount: 4
    who: {kind: target}
  - kind: move
    what: {kind: filter, zone: graveyard, owner: opponents}
    to: exile
  targets:
  - fits:
      kind: filter
      all: [player]
  cost: {loyalty: -1}
