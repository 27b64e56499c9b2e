id: more-than-meets-the-eye-casts-the-back
title: More than meets the eye casts the card with its back face up
why: Three mana are enough, and it enters as the Vehicle.
rules: [702.162a, 712.11a, 712.11d, 712.13]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain], hand: [{card: "Slicer, Hired Muscle", as: slicer}]}
  bob: {}
script:
  - {cast: slicer, costs: [more than meets the eye]}
  - resolve: all
expect:
  objects: {slicer: {zone: battlefield, current_name: "Slicer, High-Speed Antagonist"}}
