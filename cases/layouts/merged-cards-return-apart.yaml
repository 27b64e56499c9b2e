id: merged-cards-return-apart
title: An effect that returns a merged permanent from exile returns each card by itself
why: Cloudshift finds both cards.
rules: [730.3c]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island, Plains, Giant Spider], hand: [Dreamtail Heron, Cloudshift]}
  bob: {}
script:
  - {cast: Dreamtail Heron, costs: [mutate], targets: [Giant Spider], pay: [4 Island]}
  - {resolve: all, choices: [{option: under}]}
  - {cast: Cloudshift, targets: [Giant Spider]}
  - resolve: all
expect:
  objects: {Giant Spider: {zone: battlefield, lacks: [flying]}, Dreamtail Heron: {zone: battlefield}}
