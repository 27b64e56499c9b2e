id: trigger-hits-its-object-after-it-stops-matching
title: In the Web of War still pumps a creature that the opponent has taken in response
why: >-
  The trigger's condition picked out the Bears when they entered. It is not applied to them again on
  resolution.
rules: [608.2k]
examples: [608.2k/1]
editions: {from: 2003}
players:
  alice: {battlefield: [In the Web of War, 2 Forest], hand: [Grizzly Bears]}
  bob: {battlefield: [4 Island], hand: [Ray of Command]}
script:
  - cast: Grizzly Bears
  - resolve: top
  - cast: Ray of Command
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {controller: bob, pt: 4/2}}
