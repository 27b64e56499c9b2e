id: lone-world-enchantment-stays
title: One world enchantment stays beside newer ordinary and legendary enchantments
why: Only another world permanent can push it out, and one in a graveyard is not a permanent.
rules: [704.5k]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {card: Concordant Crossroads, timestamp: 1}
      - {card: Glorious Anthem, timestamp: 2}
      - {card: Night of Souls' Betrayal, timestamp: 3}
    graveyard: [Gravity Sphere]
  bob: {}
expect:
  objects:
    Concordant Crossroads: {zone: battlefield}
    Glorious Anthem: {zone: battlefield}
    Night of Souls' Betrayal: {zone: battlefield}
