id: recover-exiles-the-card-if-unpaid
title: A card whose recover cost is not paid is exiled
why: Alice has no mana when her Bears die.
rules: [702.59a]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears], graveyard: [Sun's Bounty]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{may: false, optional: true}]}
expect:
  objects: {Sun's Bounty: {zone: exile}, Grizzly Bears: {zone: graveyard}}
