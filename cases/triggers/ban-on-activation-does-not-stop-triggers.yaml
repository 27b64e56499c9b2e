id: ban-on-activation-does-not-stop-triggers
title: Cursed Totem does not stop a creature's triggered ability
why: Triggered abilities are not activated, so a ban on activating passes them by.
rules: [603.2a, 602.1c]
editions: {from: 2000}
players:
  alice: {battlefield: [Soul Warden], hand: [Ornithopter]}
  bob: {battlefield: [Cursed Totem]}
script:
  - cast: Ornithopter
  - resolve: all
expect:
  players: {alice: {life: 21}}
