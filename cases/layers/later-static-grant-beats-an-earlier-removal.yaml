id: later-static-grant-beats-an-earlier-removal
title: Levitation cast after Gravity Sphere gives flying
why: >-
  Neither effect depends on the other, so the one whose permanent entered later wins. A removal has no
  special rank.
rules: [613.7, 613.7d, 613.9]
examples: [613.9/1]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, 4 Island]
    hand: [Levitation]
  bob: {battlefield: [Gravity Sphere, Wind Drake]}
script:
  - cast: Levitation
  - resolve: all
expect:
  objects: {Grizzly Bears: {has: [flying]}, Wind Drake: {lacks: [flying]}}
