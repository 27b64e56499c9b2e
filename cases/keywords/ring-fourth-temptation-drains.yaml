id: ring-fourth-temptation-drains
title: From the fourth temptation the Ring-bearer's combat damage costs each opponent 3 life
why: Carol loses life too.
rules: [701.54c]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Grizzly Bears, designations: {ring-bearer: true}}], designations: {ring: 4}}
  bob: {}
  carol: {}
script:
  - attack: [Grizzly Bears]
  - advance: main2
expect:
  players: {bob: {life: 15}, carol: {life: 17}}
