id: legends-that-return-together-both-die
title: Two copies of a legend that Exhume returns at once both go back to the graveyard
why: Neither has been a Legend for longer than the other, and a tie leaves no survivor.
rules: [420.5e]
claims: [sbe.legend-tie]
editions: {from: 2003, until: 2003}
players:
  alice: {battlefield: [2 Swamp], hand: [Exhume], graveyard: [{card: Jasmine Boreal, as: hers}]}
  bob: {graveyard: [{card: Jasmine Boreal, as: his}]}
script:
  - cast: Exhume
  - resolve: top
expect:
  objects: {hers: {zone: graveyard}, his: {zone: graveyard}, Exhume: {zone: graveyard}}
  sba_rounds: [{legend-rule: [hers, his]}]
