id: plot-only-as-a-sorcery
title: A card can be plotted only in its owner's main phase
why: It is refused in the upkeep.
rules: [702.170a]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {battlefield: [4 Island], hand: [Djinn of Fool's Fall]}
  bob: {}
script:
  - {special: plot, card: Djinn of Fool's Fall, illegal: true}
  - advance: main1
  - {special: plot, card: Djinn of Fool's Fall}
expect:
  objects: {Djinn of Fool's Fall: {zone: exile}}
