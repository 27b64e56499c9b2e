id: connive-n-counts-the-nonland-cards
title: Conniving several times over gives a counter for each nonland card discarded
why: >-
  Three creatures attack, so Alice draws and discards three cards. Two of them are no lands.
rules: [701.50e]
editions: {from: 2026}
players:
  alice: {battlefield: ["Raffine, Scheming Seer", Grizzly Bears, Hill Giant], library: [Shock, Island, Murder]}
  bob: {}
script:
  - attack: ["Raffine, Scheming Seer", Grizzly Bears, Hill Giant]
    choices: [{targets: [Grizzly Bears]}]
  - resolve: all
expect:
  objects: {Grizzly Bears: {counters: {+1/+1: 2}}}
  players: {alice: {graveyard: 3}}
