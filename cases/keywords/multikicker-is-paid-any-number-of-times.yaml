id: multikicker-is-paid-any-number-of-times
title: Multikicker can be paid several times, and each is counted
why: Two payments of {1}{G} give the Pack two counters.
rules: [702.33c]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Forest], hand: [Gnarlid Pack]}
  bob: {}
script:
  - {cast: Gnarlid Pack, costs: [multikicker, multikicker]}
  - resolve: all
expect:
  objects: {Gnarlid Pack: {counters: {+1/+1: 2}}}
