id: goaded-by-two-attacks-a-third
title: A creature goaded by two players must attack a player who is neither
why: >-
  Attacking Alice or Bob would obey one requirement fewer than attacking Dave.
rules: [701.15c]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Disrupt Decorum]}
  bob: {battlefield: [4 Mountain], hand: [Disrupt Decorum]}
  carol: {battlefield: [Grizzly Bears]}
  dave: {}
script:
  - {cast: {name: Disrupt Decorum, owner: alice}}
  - resolve: all
  - {advance: main1, turn: 1}
  - {cast: {name: Disrupt Decorum, owner: bob}}
  - resolve: all
  - {advance: main1, turn: 2}
  - attack: {Grizzly Bears: dave}
    refuse: [{Grizzly Bears: alice}, {Grizzly Bears: bob}]
  - advance: main2
expect:
  players: {dave: {life: 18}}
