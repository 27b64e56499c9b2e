id: stolen-creature-gets-its-new-controllers-bonus
title: A creature under Control Magic gets the thief's Anthem and loses its owner's
why: >-
  Control is settled before anything asks whose creatures get a bonus, although the enchantments are older.
rules: [613.1b, 613.1g]
editions: {from: 2000}
players:
  alice:
    battlefield: [Glorious Anthem, 4 Island]
    hand: [Control Magic]
  bob: {battlefield: [Grizzly Bears, Levitation]}
script:
  - cast: Control Magic
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {controller: alice, pt: 3/3, lacks: [flying]}}
