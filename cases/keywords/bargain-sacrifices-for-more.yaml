id: bargain-sacrifices-for-more
title: A spell that is bargained, by sacrificing an artifact, has its greater effect
why: The Bears are no artifact, enchantment or token, so the Bonesplitter goes. The Wurm gets -5/-5.
rules: [702.166a, 702.166b, 702.166c]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Swamp, Bonesplitter, Grizzly Bears], hand: [Candy Grapple]}
  bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Candy Grapple, costs: [bargain], targets: [Craw Wurm]}
  - resolve: all
expect:
  objects: {Bonesplitter: {zone: graveyard}, Craw Wurm: {zone: graveyard}}
