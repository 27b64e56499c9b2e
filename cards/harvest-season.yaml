name: Harvest Season
type: Sorcery
cost: '{2}{G}'
abilities:
- kind: spell
  effects:
  - kind: search
    fits:
      kind: filter
      all: [Basic, Land, card]
    count:
      kind: count
      of:
        kind: filter
        all: [tapped, Creature]
        controller: you
    up_to: true
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: battlefield, tapped: true}
  - {kind: shuffle}
