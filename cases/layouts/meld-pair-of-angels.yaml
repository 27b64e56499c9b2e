id: meld-pair-of-angels
title: Gisela and Bruna meld at their controller's end step
why: One 9/10 takes their place.
rules: [712.5c]
editions: {from: 2026}
players:
  alice: {battlefield: ["Gisela, the Broken Blade", "Bruna, the Fading Light"]}
  bob: {}
script:
  - advance: end
  - resolve: all
expect:
  count: [{zone: battlefield, pt: 9/10, is: 1}]
  players: {alice: {battlefield: 1}}
