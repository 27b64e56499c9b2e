id: division-is-not-redone-when-a-target-leaves
title: Damage allotted to a target that has left is lost, not moved to the other
why: The split was fixed on casting. The remaining target takes only its own share.
rules: [601.2d, 608.2b]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Mountain], hand: [Arc Lightning]}
  bob: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - cast: Arc Lightning
    targets: [Grizzly Bears, bob]
    divide: {Grizzly Bears: 2, bob: 1}
  - cast: Unsummon
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: hand}}
  players: {bob: {life: 19}}
