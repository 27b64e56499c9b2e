id: phasing-out-ends-an-effect-that-tracks-the-permanent
title: An effect that lasts while a permanent remains ends when it phases out
why: The Bears go back to Bob when the Sower phases out, and stay with him after it phases in.
rules: [702.26f]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island], hand: [Sower of Temptation]}
  bob: {battlefield: [Grizzly Bears, 2 Island], hand: [Reality Ripple]}
script:
  - cast: Sower of Temptation
  - {resolve: all, choices: [{targets: [Grizzly Bears]}]}
  - expect: {objects: {Grizzly Bears: {controller: alice}}}
  - {cast: Reality Ripple, targets: [Sower of Temptation]}
  - resolve: all
  - {advance: upkeep, turn: 2}
expect:
  objects: {Grizzly Bears: {controller: bob}, Sower of Temptation: {phased_out: false}}
