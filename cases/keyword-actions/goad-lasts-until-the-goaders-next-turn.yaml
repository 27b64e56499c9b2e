id: goad-lasts-until-the-goaders-next-turn
title: A goaded creature must attack only until its goader's next turn
why: >-
  The Bears must attack in Bob's first turn. By his second, Alice's turn has begun, and they may stay home.
rules: [701.15a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Disrupt Decorum]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Disrupt Decorum
  - resolve: all
  - {advance: main1, turn: 1}
  - attack: [Grizzly Bears]
    refuse: [[]]
  - {advance: main1, turn: 3}
  - attack: []
expect:
  objects: {Grizzly Bears: {tapped: false}}
  players: {alice: {life: 18}}
