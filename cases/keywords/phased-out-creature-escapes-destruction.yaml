id: phased-out-creature-escapes-destruction
title: A phased-out creature is not destroyed with all creatures
why: The Bears do not exist for Wrath of God, and the Giant does.
rules: [702.26b]
examples: [702.26b/2]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains], hand: [Wrath of God]}
  bob: {battlefield: [Grizzly Bears, Hill Giant, 2 Island], hand: [Reality Ripple]}
script:
  - cast: Wrath of God
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - resolve: all
  - {advance: upkeep, turn: 1}
expect:
  objects: {Grizzly Bears: {zone: battlefield, phased_out: false}, Hill Giant: {zone: graveyard}}
