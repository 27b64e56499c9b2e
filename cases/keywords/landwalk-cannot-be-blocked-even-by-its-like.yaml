id: landwalk-cannot-be-blocked-even-by-its-like
title: Bog Wraith cannot be blocked by a player with a Swamp, even with another Wraith
why: The defender's land is all that matters. A blocker with the same landwalk has no advantage.
rules: [702.14c, 702.14d]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Bog Wraith, as: attacker}, Grizzly Bears]}
  bob: {battlefield: [{card: Bog Wraith, as: blocker}, Swamp]}
script:
  - attack: [attacker, Grizzly Bears]
  - block: {blocker: Grizzly Bears}
    refuse: [{blocker: attacker}]
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 17}}
