id: bonus-that-reads-power-waits-for-a-newer-bonus
title: An older bonus for creatures with power 3 or greater waits for Glorious Anthem
why: >-
  Both modify, and the Anthem changes what the other applies to, so it goes first whatever the timestamps. No
  real card has such an ability.
rules: [613.8a, 613.8b]
editions: {from: 2014}
cards:
  - name: Banner of Brawn
    cost: "{1}"
    type: Enchantment
    text: Creatures with power 3 or greater get +0/+2.
players:
  alice:
    battlefield: [Banner of Brawn, Grizzly Bears, 3 Plains]
    hand: [Glorious Anthem]
  bob: {}
script:
  - cast: Glorious Anthem
  - resolve: top
expect:
  objects: {Grizzly Bears: {pt: 3/5}}
