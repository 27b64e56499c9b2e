id: commander-costs-more-the-second-time
title: A commander cast from the command zone again costs two more
why: >-
  Each earlier casting from there adds to the price, so the two Plains left are not enough until a third is
  played.
rules: [903.8]
claims: [cr704.variants]
editions: {from: 2014}
variant: commander
players:
  alice:
    life: 40
    battlefield: [3 Plains]
    hand: [{card: Plains, as: fourth}]
    command: [{card: "Isamaru, Hound of Konda", commander: true}]
  bob:
    life: 40
    battlefield: [Mountain]
    hand: [Shock]
    command: [{card: Barktooth Warbeard, commander: true}]
script:
  - cast: "Isamaru, Hound of Konda"
  - resolve: top
  - cast: Shock
    targets: ["Isamaru, Hound of Konda"]
  - resolve: top
    choices: [{may: true, by: alice}]
  - cast: "Isamaru, Hound of Konda"
    illegal: true
  - play: fourth
  - cast: "Isamaru, Hound of Konda"
  - resolve: top
expect:
  objects: {"Isamaru, Hound of Konda": {zone: battlefield}}
