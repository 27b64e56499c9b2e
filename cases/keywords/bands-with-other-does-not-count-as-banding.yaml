id: bands-with-other-does-not-count-as-banding
title: A nonlegendary creature with banding can band with one legend that bands with other legends, but not with two
why: >-
  As an ordinary band the three have two members without banding. As a band of legends they have one who is
  no legend.
rules: [702.22c]
editions: {from: 2014}
players:
  alice: {battlefield: [Jasmine Boreal, Tobias Andrion, Benalish Hero, Cathedral of Serra]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Jasmine Boreal, Tobias Andrion, Benalish Hero]
    choices:
      - bands: [[Jasmine Boreal, Benalish Hero]]
        refuse:
          - [[Jasmine Boreal, Tobias Andrion, Benalish Hero]]
  - block: {Wall of Stone: Benalish Hero}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 5}}
  players: {bob: {life: 16}}
