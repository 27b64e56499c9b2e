id: diverted-token-is-owned-by-its-creator
title: A token that Gather Specimens diverts still belongs to the player who created it
why: >-
  Gather Specimens changes only who controls the token as it enters. Its creator owns it, and can Brand it
  back.
rules: [111.2]
editions: {from: 2019}
players:
  alice: {battlefield: [Forest, Mountain], hand: [Sprout, Brand]}
  bob: {battlefield: [6 Island], hand: [Gather Specimens]}
script:
  - cast: Sprout
  - cast: Gather Specimens
  - resolve: all
  - label: {saproling: {name: Saproling, controller: bob}}
  - cast: Brand
  - resolve: top
expect:
  objects: {saproling: {controller: alice}}
