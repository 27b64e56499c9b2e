id: other-colors-do-not-matter
title: Perish destroys a creature that is green and white
why: The effect asks only whether a creature is green, whatever else it is.
rules: [608.2j]
examples: [608.2j/1]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Swamp], hand: [Perish]}
  bob: {battlefield: [Watchwolf, Savannah Lions]}
script:
  - cast: Perish
  - resolve: all
expect:
  objects: {Watchwolf: {zone: graveyard}, Savannah Lions: {zone: battlefield}}
