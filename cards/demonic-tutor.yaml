name: Demonic Tutor
type: Sorcery
cost: '{1}{B}'
abilities:
- kind: spell
  effects:
  - kind: search
    fits:
      kind: filter
      all: [card]
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: hand}
  - {kind: shuffle}
