id: ability-that-mills-for-mana-pays-for-a-spell
title: An ability that mills a card for mana can be activated while a spell is cast
why: Whatever its cost, an ability with no target that could add mana was a mana ability.
rules: [605.1a, 605.3a]
editions: {from: 2014, until: 2026}
players:
  alice: {battlefield: [Millikin], hand: [Bonesplitter], library: [Forest]}
  bob: {}
script:
  - {cast: Bonesplitter, pay: [Millikin]}
expect:
  stack: [Bonesplitter]
  objects: {Millikin: {tapped: true}, Forest: {zone: graveyard}}
