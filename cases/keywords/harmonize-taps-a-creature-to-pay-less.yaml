id: harmonize-taps-a-creature-to-pay-less
title: Harmonize casts from the graveyard for less by a tapped creature's power, and exiles the card
why: The cost is six mana and the Giant's power is 3, so three Islands pay.
rules: [702.180a, 702.180b]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Island, Hill Giant], graveyard: [Unending Whisper]}
  bob: {}
script:
  - {cast: Unending Whisper, costs: [harmonize], choices: [{may: true, optional: true}, {pick: [Hill Giant]}]}
  - resolve: all
expect:
  objects: {Unending Whisper: {zone: exile}, Hill Giant: {tapped: true}}
  players: {alice: {hand: 1}}
