id: mode-is-chosen-as-trigger-is-stacked
title: A modal trigger gets its mode as it goes on the stack, and cannot take one without a target
why: There is no artifact or enchantment, so that mode is unavailable. The chosen one waits to resolve.
rules: [603.3c, 700.2b]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Forest, Plains], hand: [Knight of Autumn]}
  bob: {}
script:
  - cast: Knight of Autumn
  - resolve: top
    choices: [{modes: [3], refuse: [[2]]}]
  - expect: {stack: [{ability: Knight of Autumn}]}
  - resolve: top
expect:
  objects: {Knight of Autumn: {counters: {}}}
  players: {alice: {life: 24}}
