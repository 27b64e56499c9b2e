id: face-down-copy-turns-up-as-what-it-copies
title: A face-down permanent that becomes a copy stays a 2/2, and turns up for the copied morph cost
why: One Forest turns the Demon up as Branchsnap Lorian.
rules: [708.10, 707.3]
examples: [707.3/3]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp, 2 Island, 2 Forest, Branchsnap Lorian], hand: [Grinning Demon, Cytoshape]}
  bob: {}
script:
  - {cast: Grinning Demon, costs: [morph], pay: [3 Swamp]}
  - resolve: all
  - {cast: Cytoshape, targets: [Grinning Demon], pay: [2 Island, Forest]}
  - {resolve: all, choices: [{pick: [Branchsnap Lorian]}]}
  - expect: {objects: {Grinning Demon: {pt: 2/2}}}
  - turn_face_up: Grinning Demon
expect:
  objects: {Grinning Demon: {pt: 4/1}}
