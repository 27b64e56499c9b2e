id: prevention-by-source-misses-a-source-out-of-range
title: Ethereal Haze does not stop a creature out of range from damaging a player in range
why: The effect names the sources, so only their place counts. The Bears are two seats from Carol.
rules: [801.13b]
examples: [801.13b/1]
editions: {from: 2014}
range_of_influence: 1
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {}
  carol: {battlefield: [Plains], hand: [Ethereal Haze]}
  dave: {}
script:
  - attack: {Grizzly Bears: bob}
  - cast: Ethereal Haze
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
