id: legends-with-different-names-coexist
title: One player can control several legends with different names
why: It takes a shared name for the rule to apply.
rules: [704.5j]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [Jasmine Boreal, Barktooth Warbeard, "Isamaru, Hound of Konda"]}
  bob: {}
expect:
  objects:
    Jasmine Boreal: {zone: battlefield}
    Barktooth Warbeard: {zone: battlefield}
    "Isamaru, Hound of Konda": {zone: battlefield}
