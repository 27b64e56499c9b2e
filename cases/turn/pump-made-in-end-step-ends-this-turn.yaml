id: pump-made-in-end-step-ends-this-turn
title: Giant Growth cast in the end step wears off in the same turn
why: Unlike an end-step trigger, a duration does not carry over to the next turn for starting late.
rules: [513.2, 514.2]
editions: {from: 2000}
start: {step: end}
players:
  alice: {battlefield: [Grizzly Bears, Forest], hand: [Giant Growth]}
  bob: {}
script:
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {pt: 5/5}}}
  - advance: upkeep
expect:
  objects: {Grizzly Bears: {pt: 2/2}}
