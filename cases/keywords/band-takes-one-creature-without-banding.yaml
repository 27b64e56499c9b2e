id: band-takes-one-creature-without-banding
title: A band has room for one creature without banding, and not for two
why: Every member but one needs the ability. The attacker left out is not blocked with the band.
rules: [702.22c]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Hill Giant, Grizzly Bears]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Benalish Hero, Hill Giant, Grizzly Bears]
    choices:
      - bands: [[Benalish Hero, Hill Giant]]
        refuse:
          - [[Benalish Hero, Hill Giant, Grizzly Bears]]
          - [[Hill Giant, Grizzly Bears]]
  - block: {Wall of Stone: Benalish Hero}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 4}}
  players: {bob: {life: 18}}
