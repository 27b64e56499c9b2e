id: young-hero-role
title: A Young Hero Role grows a small attacker
why: >-
  The Bears' toughness is 3 or less as they attack, so they get a counter.
rules: [111.10r]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, Embereth Veteran, Mountain]
  bob: {}
script:
  - activate: Embereth Veteran
    targets: [Grizzly Bears]
  - resolve: all
  - attack: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 3/3, counters: {+1/+1: 1}}, Embereth Veteran: {zone: graveyard}}
