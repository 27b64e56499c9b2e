id: emblem-works-in-the-command-zone
title: An emblem's ability applies with the card that made it nowhere in the game
why: The emblem gives Alice's creatures indestructible from the command zone. Bob has none, so his creature is destroyed.
rules: [114.4, 113.6p]
editions: {from: 2014}
players:
  alice: {emblems: ["Elspeth, Knight-Errant"], battlefield: [Grizzly Bears, 4 Plains], hand: [Day of Judgment]}
  bob: {battlefield: [Hill Giant]}
script:
  - cast: Day of Judgment
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: graveyard}}
