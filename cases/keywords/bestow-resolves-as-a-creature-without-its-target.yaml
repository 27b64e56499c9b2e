id: bestow-resolves-as-a-creature-without-its-target
title: A bestowed spell whose target is gone resolves as a creature
why: It stops being an Aura as it begins to resolve, and so needs no target.
rules: [702.103e]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain, Grizzly Bears], hand: [Nyxborn Rollicker]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Nyxborn Rollicker, costs: [bestow], targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects:
    Grizzly Bears: {zone: graveyard}
    Nyxborn Rollicker: {zone: battlefield, is: [Creature], is_not: [Aura], pt: 1/1}
