id: only-the-chosen-mode-happens
title: A modal spell needs targets only for its chosen mode, and does only that
why: >-
  Boros Charm's damage mode cannot be aimed at a creature, though another mode could be. The unchosen modes
  do nothing.
rules: [601.2b, 601.2c, 700.2, 700.2c]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, Mountain, Plains], hand: [Boros Charm]}
  bob: {}
script:
  - cast: Boros Charm
    modes: [1]
    targets: [Grizzly Bears]
    illegal: true
  - cast: Boros Charm
    modes: [1]
    targets: [bob]
  - resolve: all
expect:
  objects: {Grizzly Bears: {lacks: [indestructible, double strike]}}
  players: {bob: {life: 16}}
