id: creature-shock-and-growth-resolve-last-to-first
title: Giant Growth, Shock and a creature spell resolve in the reverse of their casting order
why: >-
  The newest spell resolves first, so the Bears are 5/5 when Shock hits them. The active player gets
  priority after each resolution, and the creature that started it all arrives last.
rules: [405.5, 117.3b]
claims: [combat.stack-example, combat.between-resolutions]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Plains, Forest], hand: [Savannah Lions, Giant Growth]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Savannah Lions
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: top
  - expect: {stack: [Shock, Savannah Lions], priority: alice, objects: {Grizzly Bears: {pt: 5/5, damage: 0}}}
  - resolve: top
  - expect: {stack: [Savannah Lions], priority: alice, objects: {Grizzly Bears: {damage: 2}}}
  - resolve: top
expect:
  step: main1
  priority: alice
  objects: {Grizzly Bears: {zone: battlefield}, Savannah Lions: {zone: battlefield}}
