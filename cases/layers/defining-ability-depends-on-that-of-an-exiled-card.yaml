id: defining-ability-depends-on-that-of-an-exiled-card
title: Sutured Ghoul follows the changing size of the Tarmogoyf that it exiled
why: Tarmogoyf's ability works in exile and is applied before the Ghoul's, which reads its result.
rules: [613.4a, 613.8a, 604.3]
claims: [layers.dependency]
editions: {from: 2014}
players:
  alice:
    battlefield: [5 Island, 5 Swamp]
    hand: [Sutured Ghoul, Divination]
    graveyard: [Tarmogoyf, Shock, Forest]
  bob: {}
script:
  - cast: Sutured Ghoul
  - resolve: all
    choices: [{pick: [Tarmogoyf]}]
  - expect: {objects: {Sutured Ghoul: {pt: 2/3}, Tarmogoyf: {zone: exile}}}
  - cast: Divination
  - resolve: all
expect:
  objects: {Sutured Ghoul: {pt: 3/4}}
