id: mentor-targets-a-weaker-attacker
title: Mentor gives a counter to an attacker with less power
why: The Giant's power is equal, and Ornithopter stays home.
rules: [702.134a]
editions: {from: 2026}
players:
  alice: {battlefield: [Blade Instructor, Hill Giant, Grizzly Bears, Memnite, Ornithopter]}
  bob: {}
script:
  - attack: [Blade Instructor, Hill Giant, Grizzly Bears, Memnite]
    choices: [{targets: [Grizzly Bears], refuse: [[Hill Giant], [Ornithopter]]}]
  - resolve: all
expect:
  objects: {Grizzly Bears: {counters: {+1/+1: 1}}}
