id: search-may-be-chosen-though-nothing-can-enter
title: A player may choose to search even if what is found cannot enter
why: >-
  The Cage keeps the Bears in the library. Alice may search all the same, and then shuffles, so the Probe
  triggers.
rules: [701.23g]
editions: {from: 2026}
cards:
  - name: Call the Pack
    cost: "{1}"
    type: Sorcery
    text: You may search your library for a creature card, put it onto the battlefield, then shuffle.
players:
  alice: {battlefield: [Forest], hand: [Call the Pack], library: [Grizzly Bears, Shock]}
  bob: {battlefield: [Grafdigger's Cage, Psychogenic Probe]}
script:
  - cast: Call the Pack
  - resolve: all
    choices: [{may: true}, {pick: [Grizzly Bears]}]
expect:
  objects: {Grizzly Bears: {zone: library}}
  players: {alice: {life: 18}}
