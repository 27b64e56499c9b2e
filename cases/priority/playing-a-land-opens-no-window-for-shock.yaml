id: playing-a-land-opens-no-window-for-shock
title: Playing a land puts nothing on the stack and gives the opponent no chance to act
why: >-
  A land is simply put onto the battlefield, and its player still holds priority. The opponent's Shock has
  to wait for a pass.
rules: [305.1, 116.3]
claims: [combat.land-keeps-priority]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears], hand: [Forest]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - play: Forest
  - expect: {stack: [], priority: alice, objects: {Forest: {zone: battlefield}}}
  - {cast: Shock, targets: [Grizzly Bears], without_priority: true, illegal: true}
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  stack: [Shock]
