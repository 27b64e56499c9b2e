id: phasing-out-both-ways-is-indirect
title: An Aura that phases out along with its host returns with the host
why: >-
  Both are told to phase out at once. Bob's Aura does not return in his untap step, but in Alice's, with her
  Bears.
rules: [702.26h, 702.26g]
editions: {from: 2026}
cards: [{name: Blink of Ages, cost: "{0}", type: Instant, text: Each nonland permanent phases out.}]
players:
  alice: {battlefield: [Grizzly Bears], hand: [Blink of Ages]}
  bob: {battlefield: [{card: Holy Strength, attached_to: Grizzly Bears}]}
script:
  - cast: Blink of Ages
  - resolve: all
  - {advance: upkeep, turn: 1}
  - expect: {objects: {Holy Strength: {phased_out: true}, Grizzly Bears: {phased_out: true}}}
  - {advance: upkeep, turn: 2}
expect:
  objects: {Grizzly Bears: {pt: 3/4}}
