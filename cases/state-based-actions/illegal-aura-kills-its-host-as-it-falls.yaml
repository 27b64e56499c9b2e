id: illegal-aura-kills-its-host-as-it-falls
title: White Knight dies together with the Dead Weight that cannot stay on it
why: >-
  The black Aura is illegal there, but still gives -2/-2 when the check is made. Both actions happen at
  once.
rules: [704.3, 704.5f, 704.5m]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Dead Weight, attached_to: White Knight}]}
  bob: {battlefield: [White Knight]}
expect:
  objects: {White Knight: {zone: graveyard}, Dead Weight: {zone: graveyard}}
  sba_rounds: [{zero-toughness: [White Knight], aura-falls: [Dead Weight]}]
