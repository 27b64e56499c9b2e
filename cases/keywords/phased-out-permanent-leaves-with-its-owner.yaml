id: phased-out-permanent-leaves-with-its-owner
title: A phased-out permanent leaves the game with its owner
why: Alice controlled Carol's Bears as they phased out. After Carol concedes, nothing phases in.
rules: [702.26k]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Grizzly Bears, owner: carol}, 2 Island], hand: [Reality Ripple]}
  bob: {}
  carol: {}
script:
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - resolve: all
  - concede: carol
  - {advance: upkeep, turn: 2}
expect:
  objects: {Grizzly Bears: {zone: gone}}
  players: {carol: {lost: true}}
