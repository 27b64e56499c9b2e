id: counters-that-take-toughness-to-zero-kill
title: Two -1/-1 counters kill a 2/2 and leave a 3/3 as a 1/1
why: A toughness of 0 is fatal without any damage, and a toughness of 1 is not.
rules: [704.5f, 122.1a]
claims: [faq.current-toughness]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield: [{card: Grizzly Bears, counters: {-1/-1: 2}}, {card: Hill Giant, counters: {-1/-1: 2}}]
  bob: {}
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: battlefield, pt: 1/1}}
  sba_rounds: [{zero-toughness: [Grizzly Bears]}]
