id: ability-tracks-its-source-through-a-copy
title: An ability that names its source still finds it when that has become something else
why: Olivia becomes a Giant in response, and deals the damage and gets the counter all the same.
rules: [707.11]
examples: [707.11/1]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain, 2 Island, Forest, Olivia Voldaren], hand: [Cytoshape]}
  bob: {battlefield: [Hill Giant]}
script:
  - {activate: Olivia Voldaren, ability: 1, targets: [Hill Giant], pay: [2 Mountain]}
  - {cast: Cytoshape, targets: [Olivia Voldaren]}
  - resolve: all
expect:
  objects: {Olivia Voldaren: {current_name: Hill Giant, counters: {+1/+1: 1}}, Hill Giant: {damage: 1}}
