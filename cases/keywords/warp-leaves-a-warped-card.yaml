id: warp-leaves-a-warped-card
title: Only a card that warp's delayed ability has exiled is a warped card
why: The Colossus in exile has warp too, but got there in another way. Alice gains 1 life.
rules: [702.185b]
editions: {from: 2026}
cards:
  - name: Tally the Void
    cost: "{W}"
    type: Instant
    text: You gain 1 life for each warped card you own in exile.
players:
  alice:
    battlefield: [2 Mountain, Plains]
    hand: [Red Tiger Mechan, Tally the Void]
    exile: [Bygone Colossus]
  bob: {}
script:
  - {cast: Red Tiger Mechan, costs: [warp], pay: [2 Mountain]}
  - resolve: all
  - advance: end
  - resolve: all
  - cast: Tally the Void
  - resolve: all
expect:
  players: {alice: {life: 21}}
