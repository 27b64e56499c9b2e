id: two-targets-must-be-two-objects
title: A spell with two target creatures needs two different ones
why: One creature cannot fill both places of a single targeting phrase, and neither place can be left empty.
rules: [601.2c]
examples: [601.2c/1]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, 2 Forest], hand: [Symbiosis]}
  bob: {}
script:
  - cast: Symbiosis
    targets: [Grizzly Bears, Grizzly Bears]
    illegal: true
  - cast: Symbiosis
    targets: [Grizzly Bears]
    illegal: true
  - cast: Symbiosis
    targets: [Grizzly Bears, Hill Giant]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 4/4}, Hill Giant: {pt: 5/5}}
