id: phased-out-equipment-returns-loose-if-its-bearer-left
title: Equipment phases in unattached if its creature has left meanwhile
why: The flickered Bears are a new object, so Bonesplitter has nothing to return to.
rules: [702.26i]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, 2 Island, Plains]
    hand: [Reality Ripple, Cloudshift]
  bob: {}
script:
  - {cast: Reality Ripple, targets: [Bonesplitter], pay: [2 Island]}
  - resolve: all
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
  - {advance: upkeep, turn: 2}
expect:
  objects: {Bonesplitter: {attached_to: null, phased_out: false}, Grizzly Bears: {pt: 2/2}}
