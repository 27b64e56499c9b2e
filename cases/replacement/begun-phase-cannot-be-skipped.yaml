id: begun-phase-cannot-be-skipped
title: Moment of Silence during combat does not stop that combat
why: A phase that has started is past skipping. The effect could only take a later one.
rules: [614.10]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob:
    battlefield: [Plains]
    hand: [Moment of Silence]
script:
  - advance: begin_combat
  - cast: Moment of Silence
    targets: [alice]
  - resolve: all
  - attack: [Grizzly Bears]
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
