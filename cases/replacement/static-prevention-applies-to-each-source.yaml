id: static-prevention-applies-to-each-source
title: Urza's Armor takes 1 off each attacker and off a later Shock
why: A static prevention effect is never used up, and applies separately to each source's damage.
rules: [615.10]
examples: [615.10/1]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Hill Giant, Mountain]
    hand: [Shock]
  bob: {battlefield: [Urza's Armor]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - advance: end_combat
  - expect: {players: {bob: {life: 17}}}
  - cast: Shock
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 16}}
