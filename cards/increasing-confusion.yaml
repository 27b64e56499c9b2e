name: Increasing Confusion
type: Sorcery
cost: '{X}{U}'
abilities:
- kind: spell
  effects:
  - kind: if
    condition: {kind: cast_from, zone: graveyard}
    effects:
    - kind: mill
      amount: {kind: times, factor: 2, of: x}
      who: {kind: target}
    otherwise:
    - kind: mill
      amount: x
      who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
- kind: keyword
  name: flashback
  cost: {mana: '{X}{U}'}
