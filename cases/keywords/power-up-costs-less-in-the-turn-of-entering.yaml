id: power-up-costs-less-in-the-turn-of-entering
title: Power-up costs the permanent's mana cost less in the turn in which it entered
why: "{3}{G} less {G} is {3}, which three Mountains can pay."
rules: [702.193a, 702.193b]
editions: {from: 2026-11}
players:
  alice: {battlefield: [Forest, 3 Mountain], hand: [Serpent Specialist]}
  bob: {}
script:
  - {cast: Serpent Specialist, pay: [Forest]}
  - resolve: all
  - {activate: Serpent Specialist, pay: [3 Mountain]}
  - resolve: all
expect:
  objects: {Serpent Specialist: {pt: 3/3, counters: {+1/+1: 2}}}
