id: team-plays-on-while-one-member-remains
title: The team facing the archenemy does not lose with one of its players
why: A team has lost only when all its players have.
rules: [104.3g, 904.2]
tags: [position-only]
editions: {from: 2014}
variant: archenemy
players:
  alice: {life: 40, command: [Roots of All Evil]}
  bob: {life: 0}
  carol: {}
expect:
  result: ongoing
  players: {bob: {lost: true}, carol: {lost: false}}
