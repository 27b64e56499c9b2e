id: creature-dies-together-with-the-source-of-its-penalty
title: A 2/2 dies in the same round as the Elesh Norn that shrinks it
why: >-
  The Bears have no toughness at the moment of the check. That Elesh Norn leaves in the same event does not
  help them.
rules: [704.3, 704.5f]
claims: [faq.loop]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: "Elesh Norn, Grand Cenobite", damage: 7}]}
  bob: {battlefield: [Grizzly Bears, Hill Giant]}
expect:
  objects:
    "Elesh Norn, Grand Cenobite": {zone: graveyard}
    Grizzly Bears: {zone: graveyard}
    Hill Giant: {pt: 3/3}
