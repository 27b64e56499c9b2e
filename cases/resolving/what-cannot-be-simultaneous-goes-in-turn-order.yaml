id: what-cannot-be-simultaneous-goes-in-turn-order
title: An instruction that takes the top card for each opponent is followed for one after another
why: >-
  There is one top card at a time, so the next player in turn order gets the first.
rules: [608.2f]
examples: [608.2f/2]
editions: {from: 2026}
cards:
  - name: Soul Volley
    cost: '{R}'
    type: Sorcery
    abilities:
      - kind: spell
        effects:
          - kind: for_each
            of: opponents
            effects:
              - {kind: move, what: {kind: top_of}, to: exile}
              - {kind: deal_damage, amount: {kind: stat, stat: mana_value, of: result}, to: each}
players:
  alice:
    battlefield: [Mountain]
    hand: [Soul Volley]
    library: [Craw Wurm, Grizzly Bears, Forest]
  bob: {}
  carol: {}
script:
  - cast: Soul Volley
  - resolve: all
expect:
  players: {bob: {life: 14}, carol: {life: 18}}
