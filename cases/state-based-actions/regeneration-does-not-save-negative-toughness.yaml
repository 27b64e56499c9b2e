id: regeneration-does-not-save-negative-toughness
title: A 6/4 with five -1/-1 counters dies through a regeneration shield
why: The Wurm is 1/-1. Having no toughness left is not destruction, so the shield has nothing to replace.
rules: [704.5f, 701.8b]
claims: [sbe.toughness, faq.zero-regeneration]
editions: {from: 2000}
players:
  alice: {battlefield: [4 Swamp], hand: [Skinrender]}
  bob: {battlefield: [{card: Craw Wurm, counters: {-1/-1: 2}}, Plains], hand: [Death Ward]}
script:
  - cast: Death Ward
    targets: [Craw Wurm]
  - resolve: top
  - cast: Skinrender
  - resolve: all
    choices: [{targets: [Craw Wurm]}]
expect:
  objects: {Craw Wurm: {zone: graveyard}, Skinrender: {zone: battlefield}}
