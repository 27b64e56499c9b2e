id: counters-apply-among-other-modifiers
title: A bonus for creatures with power 3 or greater sees an older +1/+1 counter
why: >-
  Counters share a sublayer with the modifiers, and this one is older than the bonus. No real card has such an
  ability.
rules: [613.4c]
editions: {from: 2026}
cards:
  - name: Banner of Brawn
    cost: "{1}"
    type: Enchantment
    text: Creatures with power 3 or greater get +0/+2.
players:
  alice:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Gray Ogre, Forest]
    hand: [Banner of Brawn]
  bob: {}
script:
  - cast: Banner of Brawn
  - resolve: top
expect:
  objects: {Grizzly Bears: {pt: 3/5}, Gray Ogre: {pt: 2/2}}
