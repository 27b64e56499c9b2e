id: regained-daybound-transforms-at-night
title: A creature that gets daybound back during the night transforms at once
why: It missed nightfall for want of abilities. Once the Aura is gone, its front face cannot stay up.
rules: [702.145c]
editions: {from: 2026}
start: {step: end, active: bob, time: day}
players:
  alice:
    battlefield:
      - Hookhand Mariner
      - Tavern Ruffian
      - {card: Kasmina's Transmutation, attached_to: Tavern Ruffian}
      - 2 Plains
    hand: [Disenchant]
  bob: {}
script:
  - advance: upkeep
  - expect:
      objects: {Hookhand Mariner: {pt: 6/4}, Tavern Ruffian: {subtypes: [Human, Warrior, Werewolf]}}
  - {cast: Disenchant, targets: [Kasmina's Transmutation]}
  - resolve: top
expect:
  objects: {Tavern Ruffian: {pt: 6/5}, Kasmina's Transmutation: {zone: graveyard}}
  stack: []
