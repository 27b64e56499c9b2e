id: three-legends-block-and-the-defender-assigns
title: The defending player assigns when three legends block and one of them bands with other legends
why: Two such blockers are the least that it takes, and a third changes nothing.
rules: [702.22j]
editions: {from: 2014}
players:
  alice: {battlefield: [Craw Wurm]}
  bob: {battlefield: [Jasmine Boreal, Barktooth Warbeard, Tobias Andrion, Adventurers' Guildhouse]}
script:
  - attack: [Craw Wurm]
  - block: {Jasmine Boreal: Craw Wurm, Barktooth Warbeard: Craw Wurm, Tobias Andrion: Craw Wurm}
  - advance: end_combat
    choices: [{assign: {Jasmine Boreal: 2, Barktooth Warbeard: 2, Tobias Andrion: 2}, source: Craw Wurm, by: bob}]
expect:
  objects: {Jasmine Boreal: {damage: 2}, Craw Wurm: {zone: graveyard}}
