id: cleave-removes-the-bracketed-words
title: For its cleave cost, a spell loses the limit in brackets
why: For its mana cost it needs an attacking creature, and the Bears are not attacking.
rules: [702.148a, 702.148b]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Plains], hand: [Fierce Retribution]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Fierce Retribution, targets: [Grizzly Bears], illegal: true}
  - {cast: Fierce Retribution, costs: [cleave], targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Plains: {tapped: true}}
