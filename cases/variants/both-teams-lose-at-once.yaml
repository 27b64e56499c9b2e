id: both-teams-lose-at-once
title: An Archenemy game in which both teams lose in one check is a draw
why: No team is left to win.
rules: [104.4d]
tags: [position-only]
editions: {from: 2014}
variant: archenemy
players:
  alice: {life: 0, command: [Roots of All Evil]}
  bob: {life: 0}
  carol: {life: -2}
expect:
  result: draw
