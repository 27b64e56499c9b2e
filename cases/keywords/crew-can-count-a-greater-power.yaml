id: crew-can-count-a-greater-power
title: A creature that crews as though its power were greater pays a larger crew cost
why: The Mechanic has power 2, and counts as 4.
rules: [702.122a]
editions: {from: 2026}
players:
  alice: {battlefield: [Aradara Express, Hotshot Mechanic]}
  bob: {}
script:
  - {activate: Aradara Express, choices: [{pick: [Hotshot Mechanic], optional: true}]}
  - resolve: all
expect:
  objects: {Aradara Express: {is: [Creature]}, Hotshot Mechanic: {tapped: true, pt: 2/1}}
