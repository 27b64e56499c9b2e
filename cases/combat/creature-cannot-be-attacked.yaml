id: creature-cannot-be-attacked
title: An attack is aimed at the player, who decides which creature meets it
why: >-
  A creature is never what is attacked. Here the defending player keeps the Elves out of it and blocks with
  the Wall.
rules: [506.3, 509.1a]
claims: [combat.players-only]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Llanowar Elves, Wall of Wood]}
script:
  - attack: [Grizzly Bears]
    refuse: [{Grizzly Bears: Llanowar Elves}]
  - block: {Wall of Wood: Grizzly Bears}
  - advance: end_combat
expect:
  objects: {Wall of Wood: {damage: 2}, Llanowar Elves: {zone: battlefield, damage: 0}}
