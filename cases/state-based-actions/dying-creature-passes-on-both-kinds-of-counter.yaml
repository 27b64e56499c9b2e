id: dying-creature-passes-on-both-kinds-of-counter
title: Star Pupil killed by -1/-1 counters hands them on along with its +1/+1 counters
why: >-
  It is remembered with two +1/+1 counters and three -1/-1 counters, as before the check. The Giant gets all
  five, and cancelling leaves it one -1/-1.
rules: [704.8, 122.8]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Swamp], hand: [Skinrender]}
  bob: {battlefield: [{card: Star Pupil, counters: {+1/+1: 2}}, Hill Giant]}
script:
  - cast: Skinrender
  - resolve: all
    choices:
      - {targets: [Star Pupil], source: Skinrender}
      - {targets: [Hill Giant], source: Star Pupil, optional: true}
expect:
  objects: {Star Pupil: {zone: graveyard}, Hill Giant: {pt: 2/2, counters: {-1/-1: 1}}}
