id: static-bonus-applies-as-the-creature-enters
title: Under Glorious Anthem, Grizzly Bears enters with power 3 for a trigger
why: There is no moment at which the creature is on the battlefield without the bonus.
rules: [611.3c]
examples: [611.3c/1]
editions: {from: 2000}
players:
  alice:
    battlefield: [Glorious Anthem, Garruk's Packleader, 2 Forest]
    hand: [Grizzly Bears]
  bob: {}
script:
  - cast: Grizzly Bears
  - resolve: all
    choices: [{may: true}]
expect:
  players: {alice: {hand: 1}}
