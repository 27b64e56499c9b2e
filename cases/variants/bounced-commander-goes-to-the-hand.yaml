id: bounced-commander-goes-to-the-hand
title: A commander that is returned to hand goes there, with no offer of the command zone
why: In this edition only a move to a graveyard or to exile can be replaced.
rules: [903.11, 903.12]
editions: {from: 2014, until: 2014}
variant: commander
players:
  alice:
    life: 40
    battlefield: [Island]
    hand: [Unsummon]
    command: [{card: Barktooth Warbeard, commander: true}]
  bob: {life: 40, battlefield: [{card: "Isamaru, Hound of Konda", as: hound, commander: true}]}
script:
  - {cast: Unsummon, targets: [hound]}
  - resolve: top
    choices: [{may: true, by: bob, optional: true}]
expect:
  objects: {hound: {zone: hand}}
