id: protection-from-each-opponent-covers-them-all
title: Protection from each opponent stops every one of them
why: Neither Bob nor Carol can target the creature, and Alice can.
rules: [702.16i]
editions: {from: 2026}
cards:
  - {name: Aloof Monk, cost: "{W}", type: Creature - Monk, pt: 3/3, text: Protection from each of your opponents}
players:
  alice: {battlefield: [Aloof Monk, Forest], hand: [Giant Growth]}
  bob: {battlefield: [Mountain], hand: [Shock]}
  carol: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Giant Growth, targets: [Aloof Monk]}
  - {cast: Shock, targets: [Aloof Monk], illegal: true}
  - {cast: Lightning Bolt, targets: [Aloof Monk], illegal: true}
  - resolve: all
expect:
  objects: {Aloof Monk: {pt: 6/6}}
