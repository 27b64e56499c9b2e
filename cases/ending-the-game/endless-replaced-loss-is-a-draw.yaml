id: endless-replaced-loss-is-a-draw
title: A fully poisoned player with someone else's Lich's Mirror draws the game
why: >-
  The Mirror replaces the loss, but is not shuffled away and cures no poison. The same check repeats for
  ever and nobody has a choice in it.
rules: [104.4b]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {poison: 10, battlefield: [{card: Lich's Mirror, owner: bob}]}
  bob: {}
expect:
  result: draw
