id: miracle-casts-the-first-card-drawn
title: The first card drawn in a turn can be cast for its miracle cost
why: Alice reveals the card as she draws it, and one Mountain pays for it in her draw step.
rules: [702.94a]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {battlefield: [Mountain], library: [Thunderous Wrath, Plains]}
  bob: {}
script:
  - {advance: draw, choices: [{may: true}]}
  - {resolve: all, choices: [{may: true, optional: true}, {targets: [bob]}]}
expect:
  objects: {Thunderous Wrath: {zone: graveyard}, Mountain: {tapped: true}}
  players: {bob: {life: 15}}
