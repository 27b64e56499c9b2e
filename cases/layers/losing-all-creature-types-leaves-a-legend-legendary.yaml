id: losing-all-creature-types-leaves-a-legend-legendary
title: Nameless Inversion leaves a legendary creature its supertype
why: Only creature types are lost, and legendary is a supertype.
rules: [613.1d, 205.4b]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Swamp], hand: [Nameless Inversion]}
  bob: {battlefield: [Barktooth Warbeard]}
script:
  - {cast: Nameless Inversion, targets: [Barktooth Warbeard]}
  - resolve: top
expect:
  objects: {Barktooth Warbeard: {pt: 9/2, supertypes: [Legendary], types: [Creature], subtypes: []}}
