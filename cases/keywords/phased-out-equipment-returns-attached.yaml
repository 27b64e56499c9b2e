id: phased-out-equipment-returns-attached
title: Equipment that phases out by itself returns attached, and never came off
why: >-
  The Wargear's trigger on becoming unattached would sacrifice the Bears. They lose the bonus only while it
  is away.
rules: [702.26i, 702.26j]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, {card: Grafted Wargear, attached_to: Grizzly Bears}, 2 Island]
    hand: [Reality Ripple]
  bob: {}
script:
  - {cast: Reality Ripple, targets: [Grafted Wargear]}
  - resolve: all
  - expect: {objects: {Grizzly Bears: {pt: 2/2}, Grafted Wargear: {phased_out: true}}}
  - {advance: draw, turn: 2}
expect:
  objects: {Grizzly Bears: {pt: 5/4}, Grafted Wargear: {attached_to: Grizzly Bears}}
