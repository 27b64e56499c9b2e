id: trampler-owes-nothing-to-a-removed-blocker
title: A trampler owes lethal damage only to the blocker that is still in combat, and cannot hit the other
why: A creature removed from combat is no longer blocking, although it is still on the battlefield.
rules: [506.4, 702.19b, 510.1c]
claims: [combat.removed-early]
editions: {from: 2000}
players:
  alice: {battlefield: [Colossal Dreadmaw, Labyrinth of Skophos, 4 Forest]}
  bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - attack: [Colossal Dreadmaw]
  - block: {Hill Giant: Colossal Dreadmaw, Grizzly Bears: Colossal Dreadmaw}
  - {activate: Labyrinth of Skophos, ability: 2, targets: [Hill Giant]}
  - advance: end_combat
    choices:
      - assign: {Grizzly Bears: 2, bob: 4}
        source: Colossal Dreadmaw
        refuse: [{Hill Giant: 3, Grizzly Bears: 2, bob: 1}]
expect:
  objects:
    Hill Giant: {zone: battlefield, damage: 0}
    Grizzly Bears: {zone: graveyard}
    Colossal Dreadmaw: {damage: 2}
  players: {bob: {life: 16}}
