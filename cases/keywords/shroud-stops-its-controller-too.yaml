id: shroud-stops-its-controller-too
title: Elvish Lookout cannot be targeted by either player
why: Unlike hexproof, shroud makes no exception for the permanent's own side.
rules: [702.18a]
editions: {from: 2014}
players:
  alice:
    battlefield: [Elvish Lookout, Grizzly Bears, Forest]
    hand: [Giant Growth]
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - cast: Giant Growth
    targets: [Elvish Lookout]
    illegal: true
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Shock
    targets: [Elvish Lookout]
    illegal: true
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Elvish Lookout: {pt: 1/1}, Grizzly Bears: {pt: 5/5, damage: 2}}
