id: for-mirrodin-brings-a-rebel
title: For Mirrodin! makes a 2/2 red Rebel and attaches the Equipment to it
why: With the Splitter, the Rebel is 4/2.
rules: [702.163a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Vulshok Splitter]}
  bob: {}
script:
  - cast: Vulshok Splitter
  - resolve: all
expect:
  count: [{token: true, zone: battlefield, pt: 4/2, with: {colors: [red], is: [Rebel]}, is: 1}]
