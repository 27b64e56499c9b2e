id: wither-on-a-spell-kills-an-indestructible-creature
title: Puncture Blast kills Darksteel Myr
why: Wither works for a spell too. The counters leave the Myr without toughness, and that is not destruction.
rules: [702.80a, 702.80c, 704.5f]
editions: {from: 2014}
players:
  alice:
    battlefield: [3 Mountain]
    hand: [Puncture Blast]
  bob: {battlefield: [Darksteel Myr]}
script:
  - cast: Puncture Blast
    targets: [Darksteel Myr]
  - resolve: all
expect:
  objects: {Darksteel Myr: {zone: graveyard}}
