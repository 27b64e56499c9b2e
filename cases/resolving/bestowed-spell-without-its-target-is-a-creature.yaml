id: bestowed-spell-without-its-target-is-a-creature
title: A bestowed spell whose target is gone resolves as a creature
why: Unlike other Aura spells it does not go to the graveyard.
rules: [608.3b, 702.103e]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, 2 Mountain], hand: [Nyxborn Rollicker]}
  bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - cast: Nyxborn Rollicker
    costs: [bestow]
    targets: [Grizzly Bears]
  - cast: Unsummon
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects:
    Grizzly Bears: {zone: hand}
    Nyxborn Rollicker: {zone: battlefield, types: [Enchantment, Creature], attached_to: null, pt: 1/1}
