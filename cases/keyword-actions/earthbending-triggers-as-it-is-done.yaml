id: earthbending-triggers-as-it-is-done
title: An ability triggers on earthbending at once, and not when the land returns
why: >-
  Alice gains the life after the sorcery has resolved. The land's return adds none.
rules: [701.66b]
editions: {from: 2026}
cards:
  - {name: Tremor Bowl, cost: "{2}", type: Artifact, text: "Whenever you earthbend, you gain 2 life."}
players:
  alice: {battlefield: [Tremor Bowl, Island, 4 Forest], hand: [Earthbending Lesson]}
  bob: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - {cast: Earthbending Lesson, targets: [Island], pay: [4 Forest]}
  - resolve: all
  - expect: {players: {alice: {life: 22}}}
  - {cast: Murder, targets: [Island]}
  - resolve: all
expect:
  objects: {Island: {tapped: true}}
