name: Approach of the Second Sun
type: Sorcery
cost: '{6}{W}'
abilities:
- kind: spell
  effects:
  - kind: if
    condition:
      kind: all_of
      of:
      - {kind: cast_from, zone: hand, owner: you}
      - kind: compare
        left:
          kind: tally_of_game
          'on':
            event: casts
            subject:
              kind: filter
              all: [spell]
              but: self
              named: Approach of the Second Sun
            player: you
        relation: '>'
        right: 0
    effects:
    - {kind: end_game, outcome: win}
    otherwise:
    - {kind: move, what: self, to: library, position: 7}
    - {kind: gain_life, amount: 7}
