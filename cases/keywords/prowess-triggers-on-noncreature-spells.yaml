id: prowess-triggers-on-noncreature-spells
title: Prowess triggers on its controller's noncreature spells alone
why: Of an artifact creature, her Bolt and Bob's Shock, only the Bolt counts.
rules: [702.108a]
editions: {from: 2026}
players:
  alice: {battlefield: [Jeskai Student, Mountain], hand: [Memnite, Lightning Bolt]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Memnite
  - resolve: all
  - {cast: Lightning Bolt, targets: [bob]}
  - {cast: Shock, targets: [alice]}
  - resolve: all
expect:
  objects: {Jeskai Student: {pt: 2/4}}
  players: {alice: {life: 18}, bob: {life: 17}}
