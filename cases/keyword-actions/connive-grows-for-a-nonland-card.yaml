id: connive-grows-for-a-nonland-card
title: Conniving draws, discards, and gives a counter for a nonland card
why: >-
  Alice draws the Island first, and can then discard the Shock.
rules: [701.50a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Plains], hand: [Raffine's Informant, Shock], library: [Island]}
  bob: {}
script:
  - cast: Raffine's Informant
  - resolve: all
    choices: [{pick: [Shock]}]
expect:
  objects: {Raffine's Informant: {counters: {+1/+1: 1}}}
  players: {alice: {hand: [Island], graveyard: [Shock]}}
