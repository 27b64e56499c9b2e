id: daybound-creature-transforms-as-it-phases-in-at-night
title: A daybound creature that was phased out at nightfall transforms when it phases in
why: Alice cast nothing, so night fell while it was away. Back on her turn, its front face cannot stay up.
rules: [702.145c, 702.26b]
editions: {from: 2026}
start: {time: day}
players:
  alice: {battlefield: [Tavern Ruffian]}
  bob: {battlefield: [2 Island], hand: [Reality Ripple]}
script:
  - {cast: Reality Ripple, targets: [Tavern Ruffian]}
  - advance: upkeep
  - expect: {objects: {Tavern Ruffian: {phased_out: true}}}
  - advance: end
  - advance: upkeep
expect:
  objects: {Tavern Ruffian: {pt: 6/5, phased_out: false}}
