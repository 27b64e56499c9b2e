id: rampage-counts-blockers-beyond-the-first
title: Wolverine Pack blocked by three creatures gets +4/+4
why: Rampage 2 gives +2/+2 for each blocker but the first.
rules: [702.23a]
editions: {from: 2014}
players:
  alice: {battlefield: [Wolverine Pack]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre, Hill Giant]}
script:
  - attack: [Wolverine Pack]
  - block: {Grizzly Bears: Wolverine Pack, Gray Ogre: Wolverine Pack, Hill Giant: Wolverine Pack}
  - expect: {objects: {Wolverine Pack: {pt: 2/4}}, stack: [{ability: Wolverine Pack}]}
  - resolve: top
expect:
  objects: {Wolverine Pack: {pt: 6/8}}
