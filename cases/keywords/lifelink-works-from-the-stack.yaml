id: lifelink-works-from-the-stack
title: A spell with lifelink gains its controller the damage that it deals
why: >-
  Lifelink works in whatever zone its source is. The spell is made up, as real ones only get lifelink from
  other cards.
rules: [702.15d]
editions: {from: 2014}
cards:
  - name: Warm Bolt
    cost: "{R}"
    type: Instant
    text: "Lifelink\nWarm Bolt deals 2 damage to target creature."
players:
  alice: {battlefield: [Mountain], hand: [Warm Bolt]}
  bob: {battlefield: [Hill Giant]}
script:
  - {cast: Warm Bolt, targets: [Hill Giant]}
  - resolve: top
expect:
  objects: {Hill Giant: {damage: 2}}
  players: {alice: {life: 22}}
