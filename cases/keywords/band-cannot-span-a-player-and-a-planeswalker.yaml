id: band-cannot-span-a-player-and-a-planeswalker
title: A creature that attacks a planeswalker cannot band with one that attacks its controller
why: A band has one defender.
rules: [702.22d]
editions: {from: 2014}
players:
  alice: {battlefield: [Benalish Hero, Hill Giant, Grizzly Bears]}
  bob: {battlefield: [Wall of Stone, Jace Beleren]}
script:
  - attack: {Benalish Hero: bob, Hill Giant: bob, Grizzly Bears: Jace Beleren}
    choices:
      - bands: [[Benalish Hero, Hill Giant]]
        refuse:
          - [[Benalish Hero, Grizzly Bears]]
  - block: {Wall of Stone: Benalish Hero}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 4}, Jace Beleren: {counters: {loyalty: 1}}}
  players: {bob: {life: 20}}
