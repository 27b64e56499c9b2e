id: counters-apply-after-other-modifiers
title: A bonus for creatures with power 3 or greater does not see a +1/+1 counter
why: >-
  Counters have a sublayer of their own after the modifiers, so the Bears still have power 2 when the bonus
  looks. No real card has such an ability.
rules: [613.3c, 613.3d]
editions: {from: 2014, until: 2019}
cards:
  - name: Banner of Brawn
    cost: "{1}"
    type: Enchantment
    text: Creatures with power 3 or greater get +0/+2.
players:
  alice:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Hill Giant, Forest]
    hand: [Banner of Brawn]
  bob: {}
script:
  - cast: Banner of Brawn
  - resolve: top
expect:
  objects: {Grizzly Bears: {pt: 3/3}, Hill Giant: {pt: 3/5}}
