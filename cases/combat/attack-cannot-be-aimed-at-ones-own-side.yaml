id: attack-cannot-be-aimed-at-ones-own-side
title: A creature can attack neither its own controller nor its controller's planeswalker
why: What may be attacked is the defending player and that player's planeswalkers.
rules: [506.2, 508.1b]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, {card: Jace Beleren, as: mine}]}
  bob: {battlefield: [{card: Jace Beleren, as: theirs}]}
script:
  - attack: {Grizzly Bears: theirs}
    refuse: [{Grizzly Bears: mine}, {Grizzly Bears: alice}]
  - advance: end_combat
expect:
  objects: {mine: {counters: {loyalty: 3}}, theirs: {counters: {loyalty: 1}}}
