id: equip-with-a-quality-limits-its-target
title: The cheaper equip takes only a Knight, and the other takes any creature
why: Equip Knight cannot target the Bears. The plain equip can, and the Lance stays on them.
rules: [702.6c, 702.6d]
editions: {from: 2026}
players:
  alice: {battlefield: [Steelclaw Lance, Youthful Knight, Grizzly Bears, 4 Plains]}
  bob: {}
script:
  - {activate: Steelclaw Lance, ability: 1, targets: [Grizzly Bears], illegal: true}
  - {activate: Steelclaw Lance, ability: 1, targets: [Youthful Knight]}
  - resolve: all
  - {activate: Steelclaw Lance, ability: 2, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Steelclaw Lance: {attached_to: Grizzly Bears}}
