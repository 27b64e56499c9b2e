id: casualty-copies-for-a-sacrifice
title: Casualty copies the spell for the sacrifice of a creature with enough power
why: Memnite is too weak for casualty 2, so the Bears go. The card and its copy each make an Ogre.
rules: [702.153a]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Swamp, Memnite, Grizzly Bears], hand: [Join the Maestros]}
  bob: {}
script:
  - {cast: Join the Maestros, costs: [casualty]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  count: [{token: true, zone: battlefield, pt: 4/3, is: 2}]
