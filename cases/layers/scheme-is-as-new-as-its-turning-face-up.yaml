id: scheme-is-as-new-as-its-turning-face-up
title: An ongoing scheme gives trample despite a Humility that was already there
why: The scheme has been in the command zone all game, but its age counts from when it is set in motion.
rules: [613.7h]
editions: {from: 2014}
variant: archenemy
start: {step: upkeep}
players:
  alice:
    battlefield: [Grizzly Bears]
    command: [The Very Soil Shall Shake]
  bob: {battlefield: [{card: Humility, timestamp: 1}]}
script:
  - advance: main1
expect:
  objects: {Grizzly Bears: {pt: 3/3, has: [trample]}}
