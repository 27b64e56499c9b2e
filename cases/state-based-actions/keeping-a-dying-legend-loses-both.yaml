id: keeping-a-dying-legend-loses-both
title: A player who keeps the copy of a legend that has lethal damage loses both
why: >-
  The legend rule and the damage are dealt with at the same moment, so the dying copy still counts and can
  be chosen.
rules: [704.3, 704.5j, 704.5g]
claims: [faq.loop]
tags: [position-only]
editions: {from: 2014}
start: {choices: [{keep: dying}]}
players:
  alice:
    battlefield:
      - {card: "Isamaru, Hound of Konda", as: dying, damage: 2}
      - {card: "Isamaru, Hound of Konda", as: healthy}
  bob: {}
expect:
  objects: {dying: {zone: graveyard}, healthy: {zone: graveyard}}
