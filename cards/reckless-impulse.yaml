name: Reckless Impulse
type: Sorcery
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: top_of, count: 2}
    to: exile
  - {kind: remember, what: result}
  - kind: impose
    ability: {kind: permit, what: remembered}
    duration: end_of_your_next_turn
