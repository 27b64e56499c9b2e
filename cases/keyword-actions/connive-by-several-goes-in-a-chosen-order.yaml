id: connive-by-several-goes-in-a-chosen-order
title: Creatures that connive at once do so one by one, in their controller's order
why: >-
  Alice has the Giant go first, and it discards the land. The Bears then discard the Shock.
rules: [701.50d]
editions: {from: 2026}
cards:
  - {name: Whisper Round, cost: "{1}", type: Sorcery, text: Two target creatures each connive.}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, Plains], hand: [Whisper Round], library: [Island, Shock]}
  bob: {}
script:
  - {cast: Whisper Round, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
    choices: [{pick: [Hill Giant]}]
expect:
  objects: {Hill Giant: {counters: {}}, Grizzly Bears: {counters: {+1/+1: 1}}}
