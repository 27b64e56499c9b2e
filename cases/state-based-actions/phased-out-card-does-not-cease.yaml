id: phased-out-card-does-not-cease
title: A creature card that phases out comes back with its Aura in its controller's untap step
why: Only tokens ever ceased to exist for phasing out. What is attached phases out and in with its host.
rules: [702.26g, 502.1]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Island], hand: [Reality Ripple]}
  bob: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
script:
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - advance: upkeep
expect:
  objects: {Grizzly Bears: {zone: battlefield, pt: 3/4}, Holy Strength: {attached_to: Grizzly Bears}}
