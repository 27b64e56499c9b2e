id: bands-with-other-blocker-and-a-fellow-let-the-defender-assign
title: The defending player assigns when two legends block and one of them bands with other legends
why: The second blocker needs only to be legendary. Bob spreads the damage so that both live.
rules: [702.22j]
editions: {from: 2014}
players:
  alice: {battlefield: [Craw Wurm]}
  bob: {battlefield: [Jasmine Boreal, Barktooth Warbeard, Adventurers' Guildhouse]}
script:
  - attack: [Craw Wurm]
  - block: {Jasmine Boreal: Craw Wurm, Barktooth Warbeard: Craw Wurm}
  - advance: end_combat
    choices: [{assign: {Jasmine Boreal: 3, Barktooth Warbeard: 3}, source: Craw Wurm, by: bob}]
expect:
  objects: {Jasmine Boreal: {damage: 3}, Barktooth Warbeard: {damage: 3}, Craw Wurm: {zone: graveyard}}
  players: {bob: {life: 20}}
