name: Rampant Growth
type: Sorcery
cost: '{1}{G}'
abilities:
- kind: spell
  effects:
  - kind: search
    fits:
      kind: filter
      all: [Basic, Land, card]
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: battlefield, tapped: true}
  - {kind: shuffle}
