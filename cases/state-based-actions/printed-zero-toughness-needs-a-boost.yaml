id: printed-zero-toughness-needs-a-boost
title: An 8/0 lives only on the side that has an anthem
why: A printed toughness of 0 is checked like any other, after effects.
rules: [704.5f]
claims: [faq.current-toughness]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [Glorious Anthem, {card: Force of Savagery, as: boosted}]}
  bob: {battlefield: [{card: Force of Savagery, as: plain}]}
expect:
  objects: {boosted: {zone: battlefield, pt: 9/1}, plain: {zone: graveyard}}
