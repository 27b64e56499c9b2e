name: Act on Impulse
type: Sorcery
cost: '{2}{R}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: top_of, count: 3}
    to: exile
  - {kind: remember, what: result}
  - kind: impose
    ability: {kind: permit, what: remembered}
