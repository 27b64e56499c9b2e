id: requirement-after-the-declaration-is-too-late
title: A creature told to attack once it is already attacking did not have to attack
why: Only the requirements in force as attackers were declared count.
rules: [506.6]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: "Firkraag, Cunning Instigator", as: firkraag}, Hill Giant, Courtly Provocateur]
  bob: {}
script:
  - attack: [Hill Giant]
  - {activate: Courtly Provocateur, ability: 1, targets: [Hill Giant]}
  - resolve: all
  - advance: end_combat
expect:
  objects: {firkraag: {counters: {}}}
  players: {alice: {hand: 0}, bob: {life: 17}}
