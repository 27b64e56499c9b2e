id: countered-spell-is-seen-as-it-was
title: Multani's Presence triggers when its controller's spell is countered
why: >-
  The card is in the graveyard by then, so the game looks back at whose spell it was. Bob's copy does not
  trigger.
rules: [603.10e]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Multani's Presence, as: alices}, 2 Forest], hand: [Grizzly Bears]}
  bob: {battlefield: [{card: Multani's Presence, as: bobs}, 2 Island], hand: [Counterspell]}
script:
  - cast: Grizzly Bears
  - cast: Counterspell
    targets: [Grizzly Bears]
  - resolve: all
expect:
  players: {alice: {hand: 1}, bob: {hand: 0}}
