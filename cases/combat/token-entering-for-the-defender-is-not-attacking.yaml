id: token-entering-for-the-defender-is-not-attacking
title: A token that would enter attacking enters under the defending player's control, and is not attacking
why: Only the attacking player's creatures can be attacking. The token still enters tapped.
rules: [506.3b]
editions: {from: 2014}
players:
  alice: {battlefield: [Falconer Adept]}
  bob: {battlefield: [6 Island], hand: [Gather Specimens]}
script:
  - attack: [Falconer Adept]
  - cast: Gather Specimens
  - advance: end_combat
expect:
  objects: {Bird: {controller: bob, attacking: false, tapped: true}}
  players: {alice: {life: 20}, bob: {life: 18}}
