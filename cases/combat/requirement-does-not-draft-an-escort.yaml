id: requirement-does-not-draft-an-escort
title: A creature that must attack but cannot attack alone does not force another to attack
why: >-
  In these editions one creature's requirement and a restriction do not add up to a requirement on a second
  creature. If the Bears did attack, the Flunkies would have to go too.
rules: [500.4, 500.5]
claims: [combat.must-attack, combat.not-alone]
editions: {until: 2003}
players:
  alice: {battlefield: [Mogg Flunkies, Grizzly Bears, Courtly Provocateur]}
  bob: {}
script:
  - {activate: Courtly Provocateur, ability: 1, targets: [Mogg Flunkies]}
  - attack: []
    refuse: [[Grizzly Bears], [Mogg Flunkies]]
  - advance: main2
  - expect: {objects: {Mogg Flunkies: {tapped: false}, Grizzly Bears: {tapped: false}}}
  - advance: upkeep
  - advance: upkeep
  - attack: [Mogg Flunkies, Grizzly Bears]
expect:
  objects: {Mogg Flunkies: {attacking: true}}
