id: coin-flip-is-won-or-lost
title: Winter Sky deals damage for a flip that is won, and draws cards for one that is lost
why: The player who flips the coin wins or loses the flip, and only the matching instruction is followed.
rules: ["705.2"]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Mountain], hand: [2 Winter Sky], library: [Forest]}
  bob: {library: [Island]}
script:
  - cast: Winter Sky
  - {resolve: all, choices: [{coin: win}]}
  - expect: {players: {alice: {life: 19}, bob: {life: 19}}, objects: {Island: {zone: library}}}
  - cast: Winter Sky
  - {resolve: all, choices: [{coin: lose}]}
expect:
  objects: {Forest: {zone: hand}, Island: {zone: hand}}
  players: {alice: {life: 19}, bob: {life: 19}}
