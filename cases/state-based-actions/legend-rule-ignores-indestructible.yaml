id: legend-rule-ignores-indestructible
title: An indestructible legend still goes to the graveyard under the legend rule
why: The rule does not destroy, so there is nothing for indestructible to stop.
rules: [704.5j, 701.8b]
tags: [position-only]
editions: {from: 2014}
start: {choices: [{keep: kept}]}
players:
  alice:
    battlefield:
      - {card: "Konda, Lord of Eiganjo", as: other, tapped: true}
      - {card: "Konda, Lord of Eiganjo", as: kept}
  bob: {}
expect:
  objects: {kept: {zone: battlefield}, other: {zone: graveyard}}
