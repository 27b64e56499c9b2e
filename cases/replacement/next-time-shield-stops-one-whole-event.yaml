id: next-time-shield-stops-one-whole-event
title: Circle of Protection stops a source's next damage, and not the one after
why: The shield takes all of one instance of damage, whatever its size, and is then used up.
rules: [615.8]
editions: {from: 2003}
players:
  alice:
    battlefield: [Hill Giant, 3 Mountain]
    hand: [Soul's Fire]
  bob: {battlefield: [{card: "Circle of Protection: Red", as: circle}, Plains]}
script:
  - activate: circle
  - resolve: all
    choices: [{pick: [Hill Giant], optional: true}]
  - cast: Soul's Fire
    targets: [Hill Giant, bob]
  - resolve: all
  - expect: {players: {bob: {life: 20}}}
  - attack: [Hill Giant]
  - advance: end_combat
expect:
  players: {bob: {life: 17}}
