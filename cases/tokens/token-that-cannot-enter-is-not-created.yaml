id: token-that-cannot-enter-is-not-created
title: No creature token is created while creatures cannot enter
why: >-
  Nothing arrives anywhere, and the spell still resolves.
rules: [111.5]
editions: {from: 2026}
cards:
  - name: Sealed Gate
    cost: '{1}'
    type: Enchantment
    abilities: [{kind: rule, rule: cant_enter, what: {kind: filter, all: [Creature]}}]
players:
  alice:
    battlefield: [2 Plains, Soul Warden]
    hand: [Raise the Alarm]
  bob:
    battlefield: [Sealed Gate]
script:
  - cast: Raise the Alarm
  - resolve: top
expect:
  stack: []
  count: [{token: true, is: 0}]
