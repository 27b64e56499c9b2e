id: counter-limit-adds-no-counters
title: Rasputin with fewer dream counters than his limit keeps just those
why: The action removes only what is above the limit.
rules: [704.5r]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Rasputin Dreamweaver, counters: {dream: 3}}]}
  bob: {}
expect:
  objects: {Rasputin Dreamweaver: {counters: {dream: 3}}}
