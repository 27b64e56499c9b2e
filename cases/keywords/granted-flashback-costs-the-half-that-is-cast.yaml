id: granted-flashback-costs-the-half-that-is-cast
title: Flashback for the mana cost of a split card costs only the half that is cast
why: The card's mana cost is that of both halves, but the spell Fire costs {1}{R}, which two Mountains pay.
rules: [702.1b, 702.34a]
examples: [702.1b/2]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island, 2 Mountain], hand: [Snapcaster Mage], graveyard: [Fire // Ice]}
  bob: {}
script:
  - {cast: Snapcaster Mage, pay: [2 Island]}
  - {resolve: all, choices: [{targets: [Fire // Ice], optional: true}]}
  - {cast: Fire, costs: [flashback], divide: {bob: 2}}
  - resolve: all
expect:
  players: {alice: {exile: 1}, bob: {life: 18}}
