id: waterbend-taps-artifacts-and-creatures
title: Artifacts and creatures are tapped to pay a waterbend cost
why: >-
  The Equipment and the newly arrived Bears each stand for one mana, and the Island pays the third.
rules: [701.67a]
editions: {from: 2026}
players:
  alice: {battlefield: [Flexible Waterbender, Bonesplitter, {card: Grizzly Bears, summoning_sick: true}, Island]}
  bob: {}
script:
  - {activate: Flexible Waterbender, pay: [Island, Bonesplitter, Grizzly Bears]}
  - resolve: all
expect:
  objects: {Flexible Waterbender: {pt: 5/2}, Bonesplitter: {tapped: true}, Grizzly Bears: {tapped: true}}
