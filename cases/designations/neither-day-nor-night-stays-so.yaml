id: neither-day-nor-night-stays-so
title: A turn without spells brings no night to a game that has had no day
why: The check is not made.
rules: [731.2c]
editions: {from: 2026}
players:
  alice: {}
  bob: {}
script:
  - advance: upkeep
expect:
  time: neither
