id: scry-zero-is-no-scry
title: Scrying 0 triggers nothing, but scrying an empty library does
why: >-
  With X as 0 there is no event. With X as 1 Alice has scried, although there is no card to look at.
rules: [701.22b, 701.22d]
editions: {from: 2026}
cards:
  - {name: Cloudy Lens, cost: "{1}", type: Artifact, text: "{X}: Scry X."}
players:
  alice: {battlefield: [Cloudy Lens, Flamespeaker Adept, Island], library: []}
  bob: {}
script:
  - {activate: Cloudy Lens, x: 0}
  - resolve: all
  - expect: {objects: {Flamespeaker Adept: {pt: 2/3}}}
  - {activate: Cloudy Lens, x: 1}
  - resolve: all
expect:
  objects: {Flamespeaker Adept: {pt: 4/3}}
