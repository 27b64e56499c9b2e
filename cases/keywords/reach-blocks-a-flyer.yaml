id: reach-blocks-a-flyer
title: Giant Spider can block a flyer
why: Reach lets a creature block in the air without having flying.
rules: [702.17b, 702.9b]
editions: {from: 2014}
players:
  alice: {battlefield: [Wind Drake]}
  bob: {battlefield: [Giant Spider, Grizzly Bears]}
script:
  - attack: [Wind Drake]
  - block: {Giant Spider: Wind Drake}
    refuse: [{Grizzly Bears: Wind Drake}]
  - advance: end_combat
expect:
  objects: {Wind Drake: {zone: graveyard}, Giant Spider: {damage: 2, lacks: [flying]}}
