id: bonus-that-reads-power-waits-among-many-anthems
title: An older bonus for creatures with power 3 or greater waits for three newer Glorious Anthems
why: >-
  The first Anthem would change what it applies to, so it waits, and then finds the Bears big enough. No real
  card has such an ability.
rules: [613.8a, 613.8b]
editions: {from: 2014}
cards:
  - name: Banner of Brawn
    cost: "{1}"
    type: Enchantment
    text: Creatures with power 3 or greater get +0/+2.
players:
  alice:
    battlefield:
      - {card: Banner of Brawn, timestamp: 1}
      - {card: Glorious Anthem, count: 3, timestamp: 2}
      - Grizzly Bears
  bob: {}
expect:
  objects: {Grizzly Bears: {pt: 5/7}}
