id: bands-with-other-blocker-needs-a-fellow
title: The attacking player assigns when a legend that bands with other legends blocks beside a nonlegendary creature
why: Unlike plain banding, this ability does nothing without a second creature of its kind.
rules: [702.22j]
editions: {from: 2003}
players:
  alice: {battlefield: [Craw Wurm]}
  bob: {battlefield: [Jasmine Boreal, Grizzly Bears, Adventurers' Guildhouse]}
script:
  - attack: [Craw Wurm]
  - block: {Grizzly Bears: Craw Wurm, Jasmine Boreal: Craw Wurm}
  - advance: end_combat
    choices: [{assign: {Grizzly Bears: 2, Jasmine Boreal: 4}, source: Craw Wurm, by: alice}]
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Jasmine Boreal: {damage: 4}, Craw Wurm: {zone: graveyard}}
  players: {bob: {life: 20}}
