id: each-player-returns-a-creature-at-the-same-moment
title: Two Soul Wardens returned by Exhume see each other enter
why: The creatures enter in one event, so the nonactive player's Warden triggers as well.
rules: [101.4, 603.6a]
editions: {from: 2003}
players:
  alice: {battlefield: [2 Swamp], hand: [Exhume], graveyard: [Soul Warden]}
  bob: {graveyard: [Soul Warden]}
script:
  - cast: Exhume
  - resolve: all
expect:
  objects: {Soul Warden: {zone: battlefield}}
  players: {alice: {life: 21}, bob: {life: 21}}
