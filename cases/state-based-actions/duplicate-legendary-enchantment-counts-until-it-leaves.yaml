id: duplicate-legendary-enchantment-counts-until-it-leaves
title: Two copies of Night of Souls' Betrayal kill a 2/2 as one of them leaves
why: Both penalties apply when the check is made. The Bears go in the same event as the spare enchantment.
rules: [704.3, 704.5j, 704.5f]
tags: [position-only]
editions: {from: 2014}
start: {choices: [{keep: kept}]}
players:
  alice:
    battlefield:
      - {card: Night of Souls' Betrayal, as: kept}
      - {card: Night of Souls' Betrayal, as: other, tapped: true}
  bob: {battlefield: [Grizzly Bears, Hill Giant]}
expect:
  objects:
    other: {zone: graveyard}
    Grizzly Bears: {zone: graveyard}
    Hill Giant: {pt: 2/2}
