id: storm-does-not-count-a-spell-cast-in-response
title: Storm does not count a spell cast after it
why: The Bolt is cast while the storm trigger waits. Nothing came before Grapeshot, so there is no copy.
rules: [702.40a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain], hand: [Grapeshot]}
  bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Grapeshot, targets: [bob]}
  - {cast: Lightning Bolt, targets: [alice]}
  - resolve: all
expect:
  players: {alice: {life: 17}, bob: {life: 19}}
