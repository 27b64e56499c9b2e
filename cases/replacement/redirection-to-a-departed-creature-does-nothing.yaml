id: redirection-to-a-departed-creature-does-nothing
title: Warrior en-Kor takes all the damage when its chosen stand-in has left
why: With nobody there to receive it the damage is not moved, and it is not prevented either.
rules: [614.9]
editions: {from: 2003}
players:
  alice: {battlefield: [Warrior en-Kor, Hill Giant]}
  bob:
    battlefield: [Island, Mountain]
    hand: [Unsummon, Shock]
script:
  - activate: Warrior en-Kor
    targets: [Hill Giant]
  - resolve: all
  - cast: Unsummon
    targets: [Hill Giant]
  - resolve: all
  - cast: Shock
    targets: [Warrior en-Kor]
  - resolve: all
expect:
  objects: {Warrior en-Kor: {zone: graveyard}, Hill Giant: {zone: hand}}
