id: spell-goes-on-after-leaving-the-stack
title: A spell that exiles itself still follows its later instruction
why: A spell that has begun to resolve resolves fully. It is made up, as real ones leave the stack last.
rules: [608.2m]
editions: {from: 2014}
cards:
  - {name: Parting Gift, cost: "{W}", type: Instant, text: Exile Parting Gift. You gain 3 life.}
players:
  alice: {battlefield: [Plains], hand: [Parting Gift]}
  bob: {}
script:
  - cast: Parting Gift
  - resolve: top
expect:
  objects: {Parting Gift: {zone: exile}}
  players: {alice: {life: 23}}
