id: spell-with-illegal-target-stays-until-its-turn
title: A spell whose target is gone stays on the stack until it would resolve
why: Targets are checked only then, so Shock can still be copied in the meantime.
rules: [608.2b]
editions: {from: 2003}
players:
  alice: {battlefield: [Mountain, 2 Island], hand: [Shock, Twincast]}
  bob: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - cast: Shock
    targets: [Grizzly Bears]
  - cast: Unsummon
    targets: [Grizzly Bears]
  - resolve: top
  - expect: {stack: [Shock], objects: {Grizzly Bears: {zone: hand}}}
  - cast: Twincast
    targets: [Shock]
  - resolve: all
    choices: [{targets: [bob]}]
expect:
  players: {bob: {life: 18}}
