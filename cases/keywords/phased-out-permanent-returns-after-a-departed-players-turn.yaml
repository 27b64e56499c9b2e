id: phased-out-permanent-returns-after-a-departed-players-turn
title: What phased out under a player who has left returns after that player's turn would have begun
why: >-
  Bob controlled Carol's Bears with an Aura. He leaves, so they phase in during the untap step after his
  lost turn, Carol's.
rules: [702.26n]
editions: {from: 2026}
players:
  alice: {}
  bob: {battlefield: [2 Island, {card: Control Magic, attached_to: Grizzly Bears}], hand: [Reality Ripple]}
  carol: {battlefield: [Grizzly Bears]}
script:
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - resolve: all
  - concede: bob
  - advance: upkeep
expect:
  active: carol
  objects: {Grizzly Bears: {phased_out: false, controller: carol}}
  players: {bob: {lost: true}}
