name: Environmental Sciences
type: Sorcery - Lesson
cost: '{2}'
abilities:
- kind: spell
  effects:
  - kind: search
    fits:
      kind: filter
      all: [Basic, Land, card]
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: hand}
  - {kind: shuffle}
  - {kind: gain_life, amount: 2}
