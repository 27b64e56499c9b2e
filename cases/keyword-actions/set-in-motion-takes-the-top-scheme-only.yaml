id: set-in-motion-takes-the-top-scheme-only
title: Setting a scheme in motion turns up the top one, and leaves the next face down
why: >-
  Only the first scheme of the deck is turned up and triggers. The ongoing one beneath it does nothing yet.
rules: [701.32a, 701.32b]
editions: {from: 2026}
variant: archenemy
start: {step: draw}
players:
  alice: {command: [Roots of All Evil, The Very Soil Shall Shake], battlefield: [Hill Giant]}
  bob: {}
script:
  - advance: main1
  - resolve: all
expect:
  objects: {The Very Soil Shall Shake: {face_up: false}, Hill Giant: {pt: 3/3}}
  players: {alice: {battlefield: 6}}
