id: player-is-attacked-once-by-many-creatures
title: Curse of Vitality triggers once for two attackers, and rewards the player attacking with them
why: >-
  A player is attacked once per declaration. Alice is attacking Bob because her creatures are, so she gains
  life along with the Curse's controller.
rules: [508.3b, 508.6]
editions: {from: 2019}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant]}
  bob: {}
  carol: {battlefield: [{card: Curse of Vitality, attached_to: bob}]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - expect: {stack: [{ability: Curse of Vitality}]}
  - resolve: all
expect:
  players: {alice: {life: 22}, bob: {life: 20}, carol: {life: 22}}
