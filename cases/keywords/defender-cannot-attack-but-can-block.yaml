id: defender-cannot-attack-but-can-block
title: Wall of Wood cannot attack, and can block
why: Defender rules out attacking and nothing else.
rules: [702.3b]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Wall of Wood, as: mine}, Grizzly Bears]}
  bob: {battlefield: [{card: Wall of Wood, as: theirs}]}
script:
  - attack: [Grizzly Bears]
    refuse: [[Grizzly Bears, mine]]
  - block: {theirs: Grizzly Bears}
expect:
  objects: {mine: {attacking: false}, theirs: {blocking: true}}
