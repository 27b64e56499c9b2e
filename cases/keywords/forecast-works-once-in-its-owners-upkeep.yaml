id: forecast-works-once-in-its-owners-upkeep
title: Forecast is activated from hand once in the upkeep
why: >-
  The card stays in hand. Lands are left for another activation, but neither this upkeep nor the main phase
  allows one.
rules: [702.57a, 702.57b]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {battlefield: [Grizzly Bears, 2 Plains], hand: [Steeling Stance]}
  bob: {}
script:
  - {activate: Steeling Stance, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Steeling Stance, targets: [Grizzly Bears], illegal: true}
  - expect: {objects: {Grizzly Bears: {pt: 3/3}, Steeling Stance: {zone: hand}}}
  - {advance: upkeep, turn: 1}
  - {activate: Steeling Stance, targets: [Grizzly Bears], illegal: true}
  - {advance: main1, turn: 2}
  - {activate: Steeling Stance, targets: [Grizzly Bears], illegal: true}
