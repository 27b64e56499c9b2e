id: mutate-on-top
title: A mutating creature put on top gives its characteristics, and keeps the abilities below
why: 'One creature results: a 3/4 with flying and the Spider''s reach. Its ability draws a card.'
rules: [702.140a, 702.140c, 702.140d, 702.140e, 730.2, 730.2a, 608.3d]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island, Giant Spider], hand: [Dreamtail Heron]}
  bob: {}
script:
  - {cast: Dreamtail Heron, costs: [mutate], targets: [Giant Spider]}
  - {resolve: all, choices: [{option: over}]}
expect:
  count: [{zone: battlefield, current_name: Dreamtail Heron, pt: 3/4, has: [flying, reach], is: 1}]
  players: {alice: {hand: 1}}
  others: any
