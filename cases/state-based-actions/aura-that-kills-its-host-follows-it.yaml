id: aura-that-kills-its-host-follows-it
title: Dead Weight kills a 2/2 and then goes to the graveyard itself
why: The creature leaves for lack of toughness, and the repeated check finds the Aura without a host.
rules: [704.5f, 704.5m, 704.3]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Dead Weight, attached_to: Grizzly Bears}]}
  bob: {battlefield: [Grizzly Bears]}
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Dead Weight: {zone: graveyard}}
  sba_rounds: [{zero-toughness: [Grizzly Bears]}, {aura-falls: [Dead Weight]}]
