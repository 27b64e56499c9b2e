id: scheme-cannot-leave-the-command-zone
title: A scheme that tells its controller to exile it stays in the command zone
why: A scheme never leaves the command zone, so it goes under the deck as usual. No real scheme tries.
rules: [400.4b, 314.2]
editions: {from: 2014}
variant: archenemy
start: {step: draw}
cards:
  - name: Vanish in Smoke
    type: Scheme
    text: When you set this scheme in motion, you gain 1 life. Exile this scheme.
players:
  alice: {life: 40, command: [Vanish in Smoke, Roots of All Evil]}
  bob: {}
script:
  - advance: main1
  - resolve: top
expect:
  objects: {Vanish in Smoke: {zone: command}}
  players: {alice: {life: 41}}
