id: optional-mill-needs-enough-cards
title: Lasyd Prowler cannot choose to mill four cards from a library of two
why: An optional mill is available only if there are enough cards.
rules: [701.17b, 608.2d]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Forest], hand: [Lasyd Prowler], library: [Shock, Swamp]}
  bob: {}
script:
  - cast: Lasyd Prowler
  - resolve: all
    choices: [{may: true, optional: true}]
expect:
  players: {alice: {library: 2, graveyard: 0}}
