id: only-the-active-players-creatures-attack
title: Neither a noncreature artifact nor the opponent's creature can be declared as an attacker
why: Attackers are chosen from the creatures that the active player controls.
rules: [506.2, 506.3, 508.1a]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Jade Statue]}
  bob: {battlefield: [Hill Giant]}
script:
  - attack: [Grizzly Bears]
    refuse: [[Jade Statue], [Hill Giant]]
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
