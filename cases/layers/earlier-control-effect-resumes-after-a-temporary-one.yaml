id: earlier-control-effect-resumes-after-a-temporary-one
title: When Threaten ends, the creature goes back to the player with Control Magic
why: >-
  The newer control effect only covered the older one. When it ends the Aura decides again, so the owner
  does not keep the creature.
rules: [613.1b, 613.7]
editions: {from: 2000}
start: {active: bob}
players:
  alice: {battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
  bob:
    battlefield: [Grizzly Bears, 3 Mountain]
    hand: [Threaten]
script:
  - expect: {objects: {Grizzly Bears: {controller: alice}}}
  - cast: Threaten
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {controller: bob}}}
  - advance: upkeep
expect:
  objects: {Grizzly Bears: {controller: alice}}
