id: disguise-turns-up-without-entering
title: A disguised creature turns up for its cost, without the stack, and loses ward
why: Its ability for entering does not trigger, so Alice loses no life. Shock then kills it.
rules: [702.168d]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Swamp], hand: [Nightdrinker Moroii]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Nightdrinker Moroii, costs: [disguise]}
  - resolve: all
  - turn_face_up: Nightdrinker Moroii
  - expect: {stack: 0, objects: {Nightdrinker Moroii: {pt: 4/2, has: [flying]}, Swamp: {tapped: true}}}
  - {cast: Shock, targets: [Nightdrinker Moroii]}
  - resolve: all
expect:
  objects: {Nightdrinker Moroii: {zone: graveyard}}
