id: commander-left-in-the-graveyard-stays-there
title: An owner who leaves a commander in the graveyard is not asked again
why: The offer is optional and is made once, for a commander that has just gone there.
rules: [704.6d]
editions: {from: 2014}
variant: commander
players:
  alice:
    life: 40
    battlefield: [Mountain]
    hand: [Shock]
    command: [{card: Barktooth Warbeard, commander: true}]
  bob: {life: 40, battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - cast: Shock
    targets: ["Isamaru, Hound of Konda"]
  - resolve: top
    choices: [{may: false, by: bob}]
  - advance: end
expect:
  objects: {"Isamaru, Hound of Konda": {zone: graveyard}}
