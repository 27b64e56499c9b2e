id: cast-by-another-player-is-not-cast-by-the-controller
title: Sigardian Savior diverted by Gather Specimens does not trigger for a player who did not cast it
why: Its condition is that the ability's controller cast it. Alice did, and Bob controls it.
rules: [603.4, 109.5]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Plains], hand: [Sigardian Savior]}
  bob: {battlefield: [6 Island], hand: [Gather Specimens], graveyard: [Grizzly Bears]}
script:
  - cast: Sigardian Savior
  - cast: Gather Specimens
  - resolve: top
  - resolve: top
    choices: [{targets: [Grizzly Bears], optional: true}]
expect:
  objects: {Sigardian Savior: {zone: battlefield, controller: bob}}
  stack: []
