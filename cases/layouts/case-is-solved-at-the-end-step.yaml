id: case-is-solved-at-the-end-step
title: A Case is solved at its controller's end step, and its static ability then works
why: Three creatures attacked, but the bonus comes only once the trigger has resolved.
rules: [719.3a, 719.3c, 702.169a, 702.169b]
editions: {from: 2026}
players:
  alice: {battlefield: [Case of the Gateway Express, Hill Giant, 2 Grizzly Bears]}
  bob: {}
script:
  - attack: [Hill Giant, 2 Grizzly Bears]
  - advance: end
  - expect: {stack: 1, objects: {Hill Giant: {pt: 3/3}}, players: {bob: {life: 13}}}
  - resolve: all
expect:
  objects: {Case of the Gateway Express: {designations: {solved: true}}, Hill Giant: {pt: 4/3}}
