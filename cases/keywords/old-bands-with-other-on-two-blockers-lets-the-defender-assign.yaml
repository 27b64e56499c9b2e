id: old-bands-with-other-on-two-blockers-lets-the-defender-assign
title: The defending player assigns when both blockers band with other legends
why: The Cathedral gives the same ability to both, which is what the old rule asks for.
rules: [502.11c]
editions: {from: 2003, until: 2003}
players:
  alice: {battlefield: [Craw Wurm]}
  bob: {battlefield: [Jasmine Boreal, Tobias Andrion, Cathedral of Serra]}
script:
  - attack: [Craw Wurm]
  - block: {Jasmine Boreal: Craw Wurm, Tobias Andrion: Craw Wurm}
  - advance: end_combat
    choices: [{assign: {Jasmine Boreal: 3, Tobias Andrion: 3}, source: Craw Wurm, by: bob}]
expect:
  objects: {Jasmine Boreal: {damage: 3}, Tobias Andrion: {damage: 3}, Craw Wurm: {zone: graveyard}}
  players: {bob: {life: 20}}
