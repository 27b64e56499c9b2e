id: random-discard-is-nobodys-choice
title: Hymn to Tourach takes the two cards that chance picks
why: A discard at random gives neither player a choice.
rules: [701.9b]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Swamp], hand: [Hymn to Tourach]}
  bob: {hand: [Forest, Shock, Grizzly Bears]}
script:
  - {cast: Hymn to Tourach, targets: [bob]}
  - {resolve: all, choices: [{random: [Shock, Grizzly Bears]}]}
expect:
  objects: {Forest: {zone: hand}, Shock: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}
