id: connive-goes-on-after-the-creature-has-died
title: A creature that has left the battlefield still connives
why: >-
  Alice last controlled it, so she draws and discards. No counter can be put, and it has connived all the
  same.
rules: [701.50b, 701.50c]
editions: {from: 2026}
cards:
  - {name: Listening Post, cost: "{2}", type: Artifact, text: "Whenever a creature you control connives, you gain 2 life."}
players:
  alice: {battlefield: [Listening Post, 2 Plains], hand: [Raffine's Informant], library: [Hill Giant]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Raffine's Informant
  - resolve: top
  - {cast: Shock, targets: [Raffine's Informant]}
  - resolve: all
expect:
  players: {alice: {life: 22, graveyard: [Raffine's Informant, Hill Giant]}}
