id: storm-counts-only-spells-cast-in-range
title: Storm does not count a spell that was cast out of range
why: An ability sees no events beyond its controller's range, so Grapeshot gets no copy for Carol's Shock.
rules: [801.11]
editions: {from: 2014}
range_of_influence: 1
players:
  alice: {battlefield: [2 Mountain], hand: [Grapeshot]}
  bob: {}
  carol: {battlefield: [Mountain], hand: [Shock]}
  dave: {}
script:
  - {cast: Shock, targets: [carol]}
  - resolve: all
  - {cast: Grapeshot, targets: [bob]}
  - resolve: all
expect:
  players: {bob: {life: 19}, carol: {life: 18}}
