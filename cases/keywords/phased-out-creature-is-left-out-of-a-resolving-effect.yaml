id: phased-out-creature-is-left-out-of-a-resolving-effect
title: An effect does not take in a creature that was phased out as it resolved
why: The Giant is back while Mass Diminish still lasts, but only the Bears are 1/1.
rules: [702.26e]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island], hand: [Mass Diminish]}
  bob: {battlefield: [Grizzly Bears, Hill Giant, 2 Island], hand: [Reality Ripple]}
script:
  - {cast: Mass Diminish, targets: [bob]}
  - {cast: Reality Ripple, targets: [Hill Giant]}
  - resolve: all
  - {advance: upkeep, turn: 1}
expect:
  objects: {Grizzly Bears: {pt: 1/1}, Hill Giant: {pt: 3/3, phased_out: false}}
