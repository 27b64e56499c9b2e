id: death-trigger-goes-to-last-controller
title: A stolen creature's death trigger belongs to the thief, not the owner
why: The card goes to Bob's graveyard, but the game looks at who controlled it just before it died.
rules: [603.3a, 603.10a]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Control Magic, attached_to: Onulet}, Mountain], hand: [Shock]}
  bob: {battlefield: [Onulet]}
script:
  - cast: Shock
    targets: [Onulet]
  - resolve: all
expect:
  objects: {Control Magic: {zone: graveyard}}
  players: {alice: {life: 22}, bob: {life: 20, graveyard: [Onulet]}}
