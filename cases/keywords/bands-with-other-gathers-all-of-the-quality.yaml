id: bands-with-other-gathers-all-of-the-quality
title: One legend that bands with other legends can band with any number of them, but not with a nonlegendary creature
why: Only Jasmine is green and has the ability. The others just need to be legendary.
rules: [702.22c]
editions: {from: 2014}
players:
  alice:
    battlefield: [Jasmine Boreal, Barktooth Warbeard, Tobias Andrion, Grizzly Bears, Adventurers' Guildhouse]
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Jasmine Boreal, Barktooth Warbeard, Tobias Andrion, Grizzly Bears]
    choices:
      - bands: [[Jasmine Boreal, Barktooth Warbeard, Tobias Andrion]]
        refuse:
          - [[Jasmine Boreal, Grizzly Bears]]
  - block: {Wall of Stone: Tobias Andrion}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {zone: graveyard}}
  players: {bob: {life: 18}}
