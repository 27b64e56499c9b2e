id: dead-attacker-is-known-by-what-was-attached
title: Wyleth killed in response to its trigger still draws for its Aura and its Equipment
why: What is attached to it is counted as it last was on the battlefield, although both have come off since.
rules: [608.2h]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - {card: "Wyleth, Soul of Steel", as: wyleth}
      - {card: Bonesplitter, attached_to: wyleth}
      - {card: Flight, attached_to: wyleth}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - attack: [wyleth]
  - {cast: Shock, targets: [wyleth]}
  - resolve: all
expect:
  objects: {wyleth: {zone: graveyard}, Flight: {zone: graveyard}}
  players: {alice: {hand: 2}}
