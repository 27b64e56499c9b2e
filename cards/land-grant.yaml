name: Land Grant
type: Sorcery
cost: '{1}{G}'
abilities:
- kind: casting
  alternative:
    reveal: {kind: filter, zone: hand, owner: you}
  condition:
    kind: not
    of:
      kind: exists
      of:
        kind: filter
        all: [Land, card]
        zone: hand
        owner: you
- kind: spell
  effects:
  - kind: search
    fits:
      kind: filter
      all: [Forest, card]
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: hand}
  - {kind: shuffle}
