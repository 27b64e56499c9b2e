name: Vampiric Tutor
type: Instant
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: search
    fits:
      kind: filter
      all: [card]
  - {kind: remember, what: result}
  - {kind: shuffle}
  - {kind: move, what: remembered, to: library}
  - {kind: lose_life, amount: 2}
