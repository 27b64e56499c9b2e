id: shield-rechecks-its-sources-color
title: "Circle of Protection: Red fails while its source is white, and is not used up"
why: The source must still be red when it deals the damage. A shield that prevented nothing stays for later.
rules: [615.9, 609.7b]
editions: {from: 2014}
players:
  alice:
    battlefield: [Hill Giant, Plains, 4 Mountain]
    hand: [Purelace, Soul's Fire, Chaoslace]
  bob: {battlefield: [{card: "Circle of Protection: Red", as: circle}, Plains]}
script:
  - activate: circle
  - resolve: all
    choices: [{pick: [Hill Giant], optional: true}]
  - cast: Purelace
    targets: [Hill Giant]
  - resolve: all
  - cast: Soul's Fire
    targets: [Hill Giant, bob]
  - resolve: all
  - expect: {players: {bob: {life: 17}}}
  - cast: Chaoslace
    targets: [Hill Giant]
  - resolve: all
  - attack: [Hill Giant]
  - advance: end_combat
expect:
  players: {bob: {life: 17}}
