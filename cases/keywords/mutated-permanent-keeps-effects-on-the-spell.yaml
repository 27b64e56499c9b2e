id: mutated-permanent-keeps-effects-on-the-spell
title: An effect on a mutating spell goes on applying to the mutated permanent
why: Chaoslace made the spell red, so the Spider is red.
rules: [702.140f]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island, Mountain, Giant Spider], hand: [Dreamtail Heron, Chaoslace]}
  bob: {}
script:
  - {cast: Dreamtail Heron, costs: [mutate], targets: [Giant Spider], pay: [4 Island]}
  - {cast: Chaoslace, targets: [Dreamtail Heron]}
  - {resolve: all, choices: [{option: under}]}
expect:
  objects: {Giant Spider: {colors: [red], has: [flying]}}
