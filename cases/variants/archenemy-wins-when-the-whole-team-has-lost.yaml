id: archenemy-wins-when-the-whole-team-has-lost
title: The archenemy wins once both opposing players have lost
why: The other team is out, and the archenemy is a team of one that is still in the game.
rules: [104.2c, 104.3g]
editions: {from: 2014}
variant: archenemy
players:
  alice: {life: 40, battlefield: [Mountain], hand: [Shock], command: [Roots of All Evil]}
  bob: {life: 0}
  carol: {life: 2}
script:
  - expect: {result: ongoing}
  - cast: Shock
    targets: [carol]
  - resolve: top
expect:
  result: {winner: alice}
  players: {carol: {life: 0}}
