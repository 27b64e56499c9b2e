id: legends-with-one-owner-and-two-controllers-coexist
title: Control Magic on one of a player's two copies of a legend lets both stay
why: Control is worked out before the check, and each player then has only one.
rules: [704.5j]
claims: [cr704.legend]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Control Magic, attached_to: taken}]}
  bob: {battlefield: [{card: Jasmine Boreal, as: taken}, {card: Jasmine Boreal, as: left}]}
expect:
  objects:
    taken: {zone: battlefield, controller: alice}
    left: {zone: battlefield, controller: bob}
