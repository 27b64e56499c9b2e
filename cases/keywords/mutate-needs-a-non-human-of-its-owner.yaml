id: mutate-needs-a-non-human-of-its-owner
title: A mutating spell targets a non-Human creature with the same owner
why: Neither Alice's Human nor Bob's Bears will do.
rules: [702.140a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island, Soul Warden, Giant Spider], hand: [Dreamtail Heron]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Dreamtail Heron, costs: [mutate], targets: [Soul Warden], illegal: true}
  - {cast: Dreamtail Heron, costs: [mutate], targets: [Grizzly Bears], illegal: true}
  - {cast: Dreamtail Heron, costs: [mutate], targets: [Giant Spider]}
expect:
  stack: 1
