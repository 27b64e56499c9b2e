id: untargeted-namesakes-are-affected-despite-hexproof
title: Echoing Truth at one's own Gladecover Scout also returns the opponent's
why: Only the first permanent is a target. The others are found by name as the spell resolves.
rules: [608.2c, 115.10a]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Gladecover Scout, as: mine}, 2 Island], hand: [Echoing Truth]}
  bob: {battlefield: [{card: Gladecover Scout, as: theirs}, Grizzly Bears]}
script:
  - {cast: Echoing Truth, targets: [mine]}
  - resolve: top
expect:
  objects: {mine: {zone: hand}, theirs: {zone: hand}, Grizzly Bears: {zone: battlefield}}
