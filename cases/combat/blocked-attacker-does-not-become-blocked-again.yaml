id: blocked-attacker-does-not-become-blocked-again
title: A token that blocks an attacker whose blocker has died does not set off its trigger again
why: The attacker stayed blocked when its blocker left, so it does not become blocked a second time.
rules: [509.3c, 509.1h]
editions: {from: 2019}
players:
  alice: {battlefield: [Deeproot Warrior, Mountain], hand: [Shock]}
  bob: {battlefield: [Grizzly Bears, 3 Forest], hand: [Flash Foliage]}
script:
  - attack: [Deeproot Warrior]
  - block: {Grizzly Bears: Deeproot Warrior}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Flash Foliage, targets: [Deeproot Warrior]}
  - resolve: top
expect:
  objects: {Deeproot Warrior: {pt: 3/3}, Grizzly Bears: {zone: graveyard}}
  stack: []
