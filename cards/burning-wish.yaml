name: Burning Wish
type: Sorcery
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: may
    effects:
    - kind: remember
      what:
        kind: choose
        of:
          kind: filter
          all: [Sorcery, card]
          zone: sideboard
          owner: you
    - {kind: move, what: remembered, to: hand}
  - {kind: move, what: self, to: exile}
