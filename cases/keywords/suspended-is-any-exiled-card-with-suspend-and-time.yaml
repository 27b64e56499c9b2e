id: suspended-is-any-exiled-card-with-suspend-and-time
title: A spell that exiles itself with time counters is suspended
why: >-
  Arc Blade has suspend, so it loses a counter in the upkeep although the special action was never taken.
rules: [702.62b]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Mountain], hand: [Arc Blade]}
  bob: {}
script:
  - {cast: Arc Blade, targets: [bob]}
  - resolve: all
  - {advance: draw, turn: 2}
expect:
  objects: {Arc Blade: {zone: exile, counters: {time: 2}}}
  players: {bob: {life: 18}}
