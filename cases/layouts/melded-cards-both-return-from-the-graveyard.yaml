id: melded-cards-both-return-from-the-graveyard
title: An Aura that returns the dead creature's card returns both cards of a meld pair
why: False Demise finds both.
rules: [712.21c]
examples: [712.21c/2]
editions: {from: 2026}
players:
  alice: {battlefield: [Graf Rats, Midnight Scavengers, 3 Island, 3 Swamp], hand: [False Demise, Murder]}
  bob: {}
script:
  - advance: main2
  - {cast: False Demise, targets: [{name: Chittering Host}], pay: [3 Island]}
  - resolve: all
  - {cast: Murder, targets: [{name: Chittering Host}]}
  - resolve: all
expect:
  objects: {Graf Rats: {zone: battlefield, pt: 2/1}, Midnight Scavengers: {zone: battlefield, pt: 3/3}}
