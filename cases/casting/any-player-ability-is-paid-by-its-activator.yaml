id: any-player-ability-is-paid-by-its-activator
title: An ability open to any player is paid for by the one who activates it
why: Squallmonger's text lets Bob use it. His lands are tapped and its controller's are not.
rules: [602.1a, 602.1b, 602.2]
editions: {from: 2000}
players:
  alice: {battlefield: [Squallmonger, 2 Forest]}
  bob: {battlefield: [2 Island]}
script:
  - activate: Squallmonger
    by: bob
  - resolve: all
expect:
  objects: {Island: {tapped: true}, Forest: {tapped: false}}
  players: {alice: {life: 19}, bob: {life: 19}}
