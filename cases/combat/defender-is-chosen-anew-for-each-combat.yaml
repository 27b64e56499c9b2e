id: defender-is-chosen-anew-for-each-combat
title: A second combat in the turn can have another defending player
why: The choice belongs to the beginning of each combat, and holds for that combat only.
rules: [507.1, 703.4h]
editions: {from: 2014}
attack_multiple_players: false
players:
  alice: {battlefield: [Grizzly Bears, 4 Mountain], hand: [Relentless Assault]}
  bob: {}
  carol: {}
script:
  - advance: begin_combat
    choices: [{pick: [bob]}]
  - attack: {Grizzly Bears: bob}
  - advance: main2
  - cast: Relentless Assault
  - resolve: all
  - advance: begin_combat
    choices: [{pick: [carol]}]
  - attack: {Grizzly Bears: carol}
    refuse: [{Grizzly Bears: bob}]
  - advance: end_combat
expect:
  players: {bob: {life: 18}, carol: {life: 18}}
