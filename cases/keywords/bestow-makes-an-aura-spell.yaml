id: bestow-makes-an-aura-spell
title: Cast for its bestow cost, a creature card is an Aura and no creature
why: Essence Scatter cannot target it, and it enters attached to the Bears.
rules: [702.103a, 702.103b]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain, Grizzly Bears], hand: [Nyxborn Rollicker]}
  bob: {battlefield: [2 Island], hand: [Essence Scatter, Negate]}
script:
  - {cast: Nyxborn Rollicker, costs: [bestow], targets: [Grizzly Bears]}
  - {cast: Essence Scatter, targets: [Nyxborn Rollicker], illegal: true}
  - {cast: Negate, targets: [Nyxborn Rollicker], legal: true}
  - resolve: all
expect:
  objects:
    Nyxborn Rollicker: {attached_to: Grizzly Bears, types: [Enchantment], is: [Aura]}
    Grizzly Bears: {pt: 3/3}
