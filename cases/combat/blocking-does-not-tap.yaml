id: blocking-does-not-tap
title: A blocker stays untapped
why: Declaring a blocker makes it a blocking creature and does nothing else to it.
rules: [509.1g]
claims: [combat.blocking-does-not-tap]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Giant Spider, Wall of Wood]}
script:
  - attack: [Grizzly Bears]
  - block: {Giant Spider: Grizzly Bears}
  - expect: {objects: {Giant Spider: {blocking: true, tapped: false}, Wall of Wood: {blocking: false}}}
  - advance: main2
expect:
  objects: {Giant Spider: {tapped: false, damage: 2}, Grizzly Bears: {zone: graveyard}}
