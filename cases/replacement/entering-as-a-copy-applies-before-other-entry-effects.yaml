id: entering-as-a-copy-applies-before-other-entry-effects
title: Diregraf Ghoul enters untapped as a copy of Essence of the Wild
why: >-
  The copy effect has to be applied first, and after it the card no longer has the ability that would tap
  it.
rules: [616.1c]
examples: [616.1f/2]
editions: {from: 2014}
players:
  alice:
    battlefield: [Essence of the Wild, Swamp]
    hand: [{card: Diregraf Ghoul, as: ghoul}]
  bob: {}
script:
  - cast: ghoul
  - resolve: all
expect:
  objects: {ghoul: {zone: battlefield, pt: 6/6, tapped: false}}
