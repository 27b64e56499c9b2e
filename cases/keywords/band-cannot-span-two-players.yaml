id: band-cannot-span-two-players
title: Creatures that attack different players cannot be in one band
why: A band has one defender, also where several players can be attacked.
rules: [702.22d]
editions: {from: 2014}
players:
  alice: {battlefield: [Benalish Hero, Hill Giant, Grizzly Bears]}
  bob: {battlefield: [Wall of Stone]}
  carol: {}
script:
  - attack: {Benalish Hero: bob, Hill Giant: bob, Grizzly Bears: carol}
    choices:
      - bands: [[Benalish Hero, Hill Giant]]
        refuse:
          - [[Benalish Hero, Grizzly Bears]]
  - block: {Wall of Stone: Benalish Hero}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 4}}
  players: {bob: {life: 20}, carol: {life: 18}}
