id: only-the-chosen-defender-can-be-attacked
title: Only the opponent chosen as combat begins can be attacked
why: >-
  The choice is made before anybody has priority in combat. It leaves out the other opponent and their
  planeswalker.
rules: [507.1, 506.2a]
editions: {from: 2014}
attack_multiple_players: false
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Jace Beleren]}
  carol: {}
script:
  - advance: begin_combat
    choices: [{pick: [carol], by: alice, refuse: [[alice]]}]
  - expect: {stack: [], priority: alice}
  - attack: {Grizzly Bears: carol}
    refuse: [{Grizzly Bears: bob}, {Grizzly Bears: Jace Beleren}]
  - advance: end_combat
expect:
  players: {bob: {life: 20}, carol: {life: 18}}
