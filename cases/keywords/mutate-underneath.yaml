id: mutate-underneath
title: A mutating creature put underneath adds only its abilities, and nothing enters
why: It is the same Spider, with its counter, and can attack. Soul Warden sees no creature enter.
rules: [702.140e, 730.2b, 730.2c]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Island, Soul Warden, {card: Giant Spider, counters: {+1/+1: 1}}]
    hand: [Dreamtail Heron]
  bob: {}
script:
  - {cast: Dreamtail Heron, costs: [mutate], targets: [Giant Spider]}
  - {resolve: all, choices: [{option: under}]}
  - attack: [Giant Spider]
expect:
  objects: {Giant Spider: {pt: 3/5, has: [flying], colors: [green], attacking: true}}
