name: Fruit of Tizerus
type: Sorcery
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: lose_life
    amount: 2
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
- kind: keyword
  name: escape
  cost:
    mana: '{3}{B}'
    exile:
      kind: choose
      of:
        kind: filter
        all: [card]
        zone: graveyard
        owner: you
        but: self
      count: 3
