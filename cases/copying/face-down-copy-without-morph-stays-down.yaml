id: face-down-copy-without-morph-stays-down
title: A face-down permanent that copies a creature without morph cannot be turned up
why: Its own morph is gone until the copy effect ends.
rules: [708.10, 707.3]
examples: [707.3/4]
editions: {from: 2026}
players:
  alice: {battlefield: [7 Swamp, 2 Island, Forest, Hill Giant], hand: [Grinning Demon, Cytoshape]}
  bob: {}
script:
  - {cast: Grinning Demon, costs: [morph], pay: [3 Swamp]}
  - resolve: all
  - {cast: Cytoshape, targets: [Grinning Demon], pay: [2 Island, Forest]}
  - {resolve: all, choices: [{pick: [Hill Giant]}]}
  - {turn_face_up: Grinning Demon, illegal: true}
  - advance: upkeep
  - turn_face_up: Grinning Demon
expect:
  objects: {Grinning Demon: {pt: 6/6}}
