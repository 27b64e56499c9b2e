id: suspend-needs-the-timing-of-the-card
title: A sorcery can be suspended only when a sorcery could be cast
why: It cannot be done in the upkeep. That the card has no mana cost is no bar in the main phase.
rules: [702.62a]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {battlefield: [Island], hand: [Ancestral Vision]}
  bob: {}
script:
  - {special: suspend, card: Ancestral Vision, illegal: true}
  - advance: main1
  - {special: suspend, card: Ancestral Vision}
expect:
  objects: {Ancestral Vision: {zone: exile, counters: {time: 4}}}
