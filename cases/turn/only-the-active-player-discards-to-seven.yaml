id: only-the-active-player-discards-to-seven
title: The active player discards down to seven after the end step, and the opponent keeps nine
why: The discard belongs to the cleanup step of one's own turn. It uses no stack and gives nobody priority.
rules: [514.1, 514.3, 703.4n]
editions: {from: 2000}
start: {step: main2}
players:
  alice: {hand: [7 Forest, Grizzly Bears, Hill Giant]}
  bob: {hand: [9 Island]}
script:
  - advance: end
  - pass: alice
  - expect: {players: {alice: {hand: 9}}}
  - pass: bob
    choices: [{pick: [Grizzly Bears, Hill Giant], by: alice}]
expect:
  step: upkeep
  active: bob
  players: {alice: {hand: 7, graveyard: [Grizzly Bears, Hill Giant]}, bob: {hand: 9}}
