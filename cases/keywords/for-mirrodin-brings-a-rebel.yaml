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
  objects: {Vulshok Splitter: {attached_to: Rebel}, Rebel: {pt: 4/2, colors: [red]}}
