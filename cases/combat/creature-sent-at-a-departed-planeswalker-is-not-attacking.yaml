id: creature-sent-at-a-departed-planeswalker-is-not-attacking
title: A Ninja that would enter attacking a planeswalker that has left enters, but is not attacking
why: The effect names what it attacks, and that is gone. It is not sent at the player instead.
rules: [506.3c, 508.4a]
editions: {from: 2014}
players:
  alice: {battlefield: [Ornithopter, 2 Island], hand: [Ninja of the Deep Hours]}
  bob: {battlefield: [Jace Beleren, 2 Island], hand: [Boomerang]}
script:
  - attack: {Ornithopter: Jace Beleren}
  - advance: declare_blockers
  - activate: Ninja of the Deep Hours
  - {cast: Boomerang, targets: [Jace Beleren]}
  - advance: end_combat
expect:
  objects:
    Ornithopter: {zone: hand}
    Jace Beleren: {zone: hand}
    Ninja of the Deep Hours: {zone: battlefield, attacking: false}
  players: {bob: {life: 20}}
