id: melded-cards-both-return-from-exile
title: A delayed return of a melded permanent brings both cards back, each with the counter
why: Otherworldly Journey finds both cards, which enter with their front faces up.
rules: [712.21c]
examples: [712.21c/1]
editions: {from: 2026}
players:
  alice: {battlefield: [Graf Rats, Midnight Scavengers, 2 Plains], hand: [Otherworldly Journey]}
  bob: {}
script:
  - advance: begin_combat
  - resolve: all
  - {cast: Otherworldly Journey, targets: [{name: Chittering Host}]}
  - advance: end
  - resolve: all
expect:
  objects: {Graf Rats: {zone: battlefield, pt: 3/2}, Midnight Scavengers: {zone: battlefield, pt: 4/4}}
