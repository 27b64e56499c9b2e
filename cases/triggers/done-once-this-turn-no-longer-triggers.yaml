id: done-once-this-turn-no-longer-triggers
title: An ability with "Do this only once each turn" does not trigger again once it has been done
why: >-
  Such an ability triggers only if its controller has not yet taken the action that turn. Alice has made the
  token, so the token's own entering puts nothing on the stack.
rules: [603.2h]
editions: {from: 2026}
players:
  alice: {battlefield: [Ondu Spiritdancer, 3 Plains], hand: [Glorious Anthem]}
  bob: {}
script:
  - cast: Glorious Anthem
  - resolve: top
  - resolve: top
    choices: [{may: true}]
expect:
  objects: {Ondu Spiritdancer: {pt: 5/5}}
  stack: []
