id: initiative-starts-undercity
title: Taking the initiative ventures into Undercity
why: Its first room searches for a basic land.
rules: [726.1, 726.2, 701.49d]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island], hand: [Aarakocra Sneak], library: [Forest, Hill Giant]}
  bob: {}
script:
  - cast: Aarakocra Sneak
  - {resolve: all, choices: [{pick: [Forest]}]}
expect:
  players: {alice: {hand: [Forest], designations: {initiative: true, dungeon: Undercity}}}
