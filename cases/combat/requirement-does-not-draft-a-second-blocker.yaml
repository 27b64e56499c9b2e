id: requirement-does-not-draft-a-second-blocker
title: A creature that must block but cannot block alone does not force another to block
why: >-
  In these editions one creature's requirement and a restriction do not add up to a requirement on a second
  creature.
rules: [500.4, 500.5]
claims: [combat.must-block]
editions: {until: 2003}
players:
  alice: {battlefield: [Hill Giant, Courtly Provocateur]}
  bob: {battlefield: [Mogg Flunkies, Grizzly Bears]}
script:
  - {activate: Courtly Provocateur, ability: 2, targets: [Mogg Flunkies]}
  - attack: [Hill Giant]
  - block: {}
    refuse: [{Mogg Flunkies: Hill Giant}, {Grizzly Bears: Hill Giant}]
  - advance: upkeep
  - advance: upkeep
  - attack: [Hill Giant]
  - block: {Mogg Flunkies: Hill Giant, Grizzly Bears: Hill Giant}
expect:
  players: {bob: {life: 17}}
