id: storm-copies-for-each-earlier-spell
title: Storm copies the spell for each spell that any player cast before it
why: Alice and Bob each cast a spell before Grapeshot, so it is copied twice and deals 3 damage in all.
rules: [702.40a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain], hand: [Shock, Grapeshot]}
  bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Shock, targets: [bob]}
  - {cast: Lightning Bolt, targets: [alice]}
  - resolve: all
  - {cast: Grapeshot, targets: [bob]}
  - resolve: all
expect:
  players: {alice: {life: 17}, bob: {life: 15}}
