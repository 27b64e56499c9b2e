id: stolen-creature-dies-into-its-owners-graveyard
title: A stolen creature goes to its owner's graveyard
why: A card is only ever put into the graveyard of the player who owns it, whoever controlled it.
rules: [400.3]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Grizzly Bears, owner: bob}]}
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
expect:
  players: {alice: {graveyard: []}, bob: {graveyard: [Shock, Grizzly Bears]}}
