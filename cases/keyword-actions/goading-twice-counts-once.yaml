id: goading-twice-counts-once
title: Being goaded twice by one player weighs no more than once
why: >-
  Alice's two goads are one requirement, like Bob's. Attacking her breaks one and so does attacking him, so
  Carol may choose.
rules: [701.15d]
editions: {from: 2026}
players:
  alice: {battlefield: [8 Mountain], hand: [2 Disrupt Decorum]}
  bob: {battlefield: [4 Mountain], hand: [Disrupt Decorum]}
  carol: {battlefield: [Grizzly Bears]}
script:
  - {cast: {name: Disrupt Decorum, owner: alice, zone: hand}}
  - resolve: all
  - {cast: {name: Disrupt Decorum, owner: alice, zone: hand}}
  - resolve: all
  - {advance: main1, turn: 1}
  - {cast: {name: Disrupt Decorum, owner: bob}}
  - resolve: all
  - {advance: main1, turn: 2}
  - attack: {Grizzly Bears: alice}
  - advance: main2
expect:
  players: {alice: {life: 18}}
