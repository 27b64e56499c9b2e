id: max-speed-needs-speed-four
title: A max speed ability is there at speed 4, and not at 3
why: Bob's loss of life in Alice's turn raises her speed, and the Sarcophagus grows.
rules: [702.178a, 702.179e]
editions: {from: 2026}
players:
  alice: {speed: 3, battlefield: [Walking Sarcophagus, Mountain], hand: [Shock]}
  bob: {}
script:
  - expect: {objects: {Walking Sarcophagus: {pt: 2/1}}}
  - {cast: Shock, targets: [bob]}
  - resolve: all
expect:
  objects: {Walking Sarcophagus: {pt: 3/3}}
  players: {alice: {speed: 4}, bob: {life: 18}}
