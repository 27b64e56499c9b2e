id: new-color-replaces-old
title: A creature that becomes blue stops being red
why: >-
  A new color takes the place of the old ones.
rules: [105.3, 202.2f]
editions: {from: 2026}
players:
  alice:
    battlefield: [Island, Hill Giant]
    hand: [Cerulean Wisps]
  bob: {}
script:
  - cast: Cerulean Wisps
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {colors: [blue]}}
