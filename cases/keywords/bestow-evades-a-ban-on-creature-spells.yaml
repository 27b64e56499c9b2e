id: bestow-evades-a-ban-on-creature-spells
title: A ban on creature spells does not stop a card from being cast bestowed
why: Only the Aura that it would be is looked at.
rules: [702.103d]
editions: {from: 2026}
examples: [702.103d/1]
players:
  alice: {battlefield: [2 Mountain, Steel Golem], hand: [Nyxborn Rollicker]}
  bob: {}
script:
  - {cast: Nyxborn Rollicker, illegal: true}
  - {cast: Nyxborn Rollicker, costs: [bestow], targets: [Steel Golem]}
  - resolve: all
expect:
  objects: {Steel Golem: {pt: 4/5}}
