id: melded-permanent-dies-as-two-cards
title: A melded permanent is one creature that dies and two cards that reach the graveyard
why: Moonlit Wake triggers once and Profane Memento twice.
rules: [712.21, 712.21e]
examples: [712.21/1]
editions: {from: 2026}
players:
  alice: {battlefield: [Graf Rats, Midnight Scavengers, Moonlit Wake]}
  bob: {battlefield: [3 Swamp, Profane Memento], hand: [Murder]}
script:
  - advance: begin_combat
  - resolve: all
  - {cast: Murder, targets: [{name: Chittering Host}]}
  - resolve: all
expect:
  players: {alice: {life: 21, graveyard: [Graf Rats, Midnight Scavengers]}, bob: {life: 22}}
