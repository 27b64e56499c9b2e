id: no-casting-from-the-graveyard-without-permission
title: A card in the graveyard cannot be cast, though the same card in hand can
why: A spell can be cast only from where a rule or effect allows it.
rules: [601.3]
editions: {from: 2000}
players:
  alice: {battlefield: [Mountain], hand: [{card: Shock, as: held}], graveyard: [{card: Shock, as: spent}]}
  bob: {}
script:
  - cast: spent
    targets: [bob]
    illegal: true
  - cast: held
    targets: [bob]
expect:
  stack: [held]
  objects: {spent: {zone: graveyard}}
