id: keyword-counter-grants-its-keyword
title: A flying counter gives flying to its creature and no other
why: A counter named for a keyword grants it, with no ability needed to say so.
rules: [122.1b]
tags: [position-only]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Grizzly Bears, counters: {flying: 1}}, Hill Giant]}
  bob: {}
expect:
  objects: {Grizzly Bears: {pt: 2/2, has: [flying]}, Hill Giant: {lacks: [flying]}}
