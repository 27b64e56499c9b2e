id: double-strike-with-trample-sends-the-second-hit-through
title: A double-striking trampler deals all its second hit to the player once its blocker is dead
why: The first hit kills the blocker with 1 to spare. Nothing is in the way of the second.
rules: [702.4b, 702.19d]
editions: {from: 2014}
players:
  alice: {battlefield: [War Mammoth, {card: Fireshrieker, attached_to: War Mammoth}]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [War Mammoth]
  - block: {Grizzly Bears: War Mammoth}
  - advance: end_combat
    choices: [{assign: {Grizzly Bears: 2, bob: 1}, source: War Mammoth}]
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 16}}
