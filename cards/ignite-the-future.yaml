name: Ignite the Future
type: Sorcery
cost: '{3}{R}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: top_of, count: 3}
    to: exile
  - {kind: remember, what: result}
  - kind: if
    condition: {kind: cast_from, zone: graveyard}
    effects:
    - kind: impose
      ability: {kind: permit, what: remembered, free: true}
      duration: end_of_your_next_turn
    otherwise:
    - kind: impose
      ability: {kind: permit, what: remembered}
      duration: end_of_your_next_turn
- kind: keyword
  name: flashback
  cost: {mana: '{7}{R}'}
