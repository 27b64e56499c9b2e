id: shuffles-at-one-moment-trigger-each
title: Two effects that shuffle a library at one moment trigger twice
why: >-
  Each Colossus has its own effect that shuffles it in, so the Trickster gets two counters.
rules: [701.24f]
editions: {from: 2026}
players:
  alice: {battlefield: [Cosi's Trickster, 3 Swamp], hand: [Mind Rot]}
  bob: {hand: [2 Darksteel Colossus]}
script:
  - {cast: Mind Rot, targets: [bob]}
  - resolve: all
    choices: [{may: true, times: 2}]
expect:
  objects: {Cosi's Trickster: {counters: {+1/+1: 2}}}
