id: anthems-with-conditions-and-counts-are-not-plain-sums
title: Beside two Glorious Anthems, an unmet condition gives nothing and a counted bonus gives its count
why: >-
  Beastmaster Ascension has no quest counters, and Joraga Warcaller gives the other Elf +1/+1 for each of its
  two counters.
rules: [613.4c, 611.3a]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - 2 Glorious Anthem
      - Beastmaster Ascension
      - {card: Joraga Warcaller, counters: {+1/+1: 2}}
      - Llanowar Elves
  bob: {}
expect:
  objects: {Llanowar Elves: {pt: 5/5}, Joraga Warcaller: {pt: 5/5}}
