id: renown-works-once
title: Renown gives counters for the first hit only
why: The Freeblade deals 2 and becomes renowned. Two turns later it deals 3, and gets nothing more.
rules: [702.112a, 702.112b]
editions: {from: 2026}
players:
  alice: {battlefield: [Topan Freeblade]}
  bob: {}
script:
  - attack: [Topan Freeblade]
  - {advance: main1, turn: 2}
  - attack: [Topan Freeblade]
  - advance: main2
expect:
  objects: {Topan Freeblade: {counters: {+1/+1: 1}}}
  players: {bob: {life: 15}}
