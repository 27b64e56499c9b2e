id: web-slinging-returns-a-tapped-creature
title: Web-slinging needs a tapped creature, which returns to hand as the cost
why: Before combat the Bears are untapped.
rules: [702.188a]
editions: {from: 2026}
players:
  alice: {battlefield: [Plains, Grizzly Bears], hand: [{card: "Spider-Man, Web-Slinger", as: spider}]}
  bob: {}
script:
  - {cast: spider, costs: [web-slinging], illegal: true}
  - attack: [Grizzly Bears]
  - advance: main2
  - {cast: spider, costs: [web-slinging]}
expect:
  stack: [spider]
  objects: {Grizzly Bears: {zone: hand}}
  players: {bob: {life: 18}}
