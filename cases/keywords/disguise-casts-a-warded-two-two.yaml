id: disguise-casts-a-warded-two-two
title: A disguised creature is a nameless 2/2 with ward {2}, cast for {3}
why: Bob has no mana left for ward, so Shock is countered.
rules: [702.168a, 702.168b]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Forest], hand: [Nightdrinker Moroii]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Nightdrinker Moroii, costs: [disguise]}
  - resolve: all
  - {cast: Shock, targets: [Nightdrinker Moroii]}
  - {resolve: all, choices: [{may: false, optional: true}]}
expect:
  objects:
    Nightdrinker Moroii: {zone: battlefield, face_up: false, pt: 2/2, colors: [], lacks: [flying], damage: 0}
