id: clone-with-nothing-to-copy-enters-as-itself
title: Clone cast with no creature about enters as a 0/0 and dies
why: There is nothing to choose, so the replacement changes nothing.
rules: [614.1c, 704.5f]
editions: {from: 2014}
players:
  alice: {battlefield: [4 Island], hand: [Clone]}
  bob: {}
script:
  - cast: Clone
  - resolve: top
    choices: [{may: false, optional: true}]
expect:
  objects: {Clone: {zone: graveyard}}
