id: uncast-copy-of-a-card-ceases-to-exist
title: A copy of an exiled card that is not cast does not stay in exile
why: >-
  The copy is made in exile, and the check after the resolution removes it from there. The card itself
  stays.
rules: [704.5e, 707.10a]
editions: {from: 2014}
players:
  alice: {battlefield: [4 Mountain], hand: [Mizzix's Mastery], graveyard: [Divination]}
  bob: {}
script:
  - cast: Mizzix's Mastery
    targets: [Divination]
  - resolve: top
    choices: [{may: false, optional: true}, {pick: [], optional: true}]
expect:
  stack: []
  players: {alice: {exile: [Divination, Mizzix's Mastery], hand: [], graveyard: []}}
