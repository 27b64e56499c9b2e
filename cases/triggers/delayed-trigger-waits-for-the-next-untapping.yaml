id: delayed-trigger-waits-for-the-next-untapping
title: A delayed trigger on untapping ignores an untapping before it was made
why: >-
  The creature untaps in response, which is too early. The next time counts.
rules: [603.7a]
examples: [603.7a/2]
editions: {from: 2026}
cards:
  - name: Waking Idol
    cost: '{1}'
    type: Artifact Creature - Golem
    pt: 1/1
    text: '{T}: When this creature becomes untapped this turn, you gain 3 life.'
players:
  alice:
    battlefield: [Waking Idol, Icy Manipulator, 3 Forest]
    hand: [2 Vitalize]
  bob: {}
script:
  - activate: Waking Idol
  - cast: Vitalize
  - resolve: all
  - expect: {players: {alice: {life: 20}}}
  - activate: Icy Manipulator
    targets: [Waking Idol]
  - resolve: all
  - cast: Vitalize
  - resolve: all
expect:
  players: {alice: {life: 23}}
