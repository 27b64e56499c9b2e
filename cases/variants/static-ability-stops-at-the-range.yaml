id: static-ability-stops-at-the-range
title: Bad Moon does not boost a black creature out of range
why: A static ability reaches no further than its controller does.
rules: [801.10]
tags: [position-only]
editions: {from: 2014}
range_of_influence: 1
players:
  alice: {battlefield: [Bad Moon]}
  bob: {battlefield: [{card: Scathe Zombies, as: left}]}
  carol: {battlefield: [{card: Scathe Zombies, as: far}]}
  dave: {battlefield: [{card: Scathe Zombies, as: right}]}
expect:
  objects: {left: {pt: 3/3}, far: {pt: 2/2}, right: {pt: 3/3}}
