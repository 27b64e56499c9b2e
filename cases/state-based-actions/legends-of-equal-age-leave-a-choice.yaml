id: legends-of-equal-age-leave-a-choice
title: A player whose two copies of a legend entered together still keeps one
why: Age no longer matters, so a tie is no different from any other pair.
rules: [704.5j]
claims: [faq.legend-choice]
tags: [position-only]
editions: {from: 2014}
start: {choices: [{keep: kept}]}
players:
  alice:
    battlefield:
      - {card: Jasmine Boreal, as: other, timestamp: 1}
      - {card: Jasmine Boreal, as: kept, timestamp: 1, tapped: true}
  bob: {}
expect:
  objects: {kept: {zone: battlefield}, other: {zone: graveyard}}
