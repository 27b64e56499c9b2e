id: creature-cards-elsewhere-are-not-checked
title: A creature card with toughness 0 stays in a hand and in exile
why: The check looks at creatures on the battlefield and nowhere else.
rules: [704.5f]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {hand: [{card: Force of Savagery, as: held}], exile: [{card: Force of Savagery, as: exiled}]}
  bob: {}
expect:
  objects: {held: {zone: hand}, exiled: {zone: exile}}
  players: {alice: {graveyard: []}}
