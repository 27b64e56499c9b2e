name: Finale of Revelation
type: Sorcery
cost: '{X}{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: if
    condition: {kind: compare, left: x, relation: '>=', right: 10}
    effects:
    - kind: move
      what: {kind: filter, zone: graveyard, owner: you}
      to: library
      position: random_bottom
    - {kind: shuffle}
    - {kind: draw, amount: x}
    - kind: untap
      what:
        kind: choose
        of:
          kind: filter
          all: [Land]
        count: 5
        up_to: true
    - kind: impose
      ability: {kind: rule, rule: no_hand_size, what: you}
      duration: forever
    otherwise:
    - {kind: draw, amount: x}
  - {kind: move, what: self, to: exile}
