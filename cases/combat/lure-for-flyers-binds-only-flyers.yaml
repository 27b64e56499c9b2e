id: lure-for-flyers-binds-only-flyers
title: Talruum Piper has to be blocked by the flyer, and not by the ground creature
why: The requirement is on each creature that fits its description.
rules: [509.1c]
editions: {from: 2014}
players:
  alice: {battlefield: [Talruum Piper]}
  bob: {battlefield: [Wind Drake, Hill Giant]}
script:
  - attack: [Talruum Piper]
  - block: {Wind Drake: Talruum Piper}
    refuse: [{Hill Giant: Talruum Piper}]
expect:
  objects: {Wind Drake: {blocking: true}, Hill Giant: {blocking: false}}
