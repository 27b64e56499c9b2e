id: tripling-negative-power-lowers-it
title: Tripling a negative power takes it further down
why: >-
  The Wall is -2/6 with Weakness, and gets -4/+12. Giant Growth then shows where its power stood.
rules: [701.11c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Wall of Stone, {card: Weakness, attached_to: Wall of Stone}, 9 Forest]
    hand: [Tifa's Limit Break, Giant Growth]
  bob: {}
script:
  - {cast: Tifa's Limit Break, modes: [3], targets: [Wall of Stone]}
  - resolve: all
  - {cast: Giant Growth, targets: [Wall of Stone]}
  - resolve: all
expect:
  objects: {Wall of Stone: {pt: -3/24}}
