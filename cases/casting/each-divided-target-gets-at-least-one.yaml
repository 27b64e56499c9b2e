id: each-divided-target-gets-at-least-one
title: Divided damage must give each target at least 1 and add up to the whole
why: The split is announced on casting, and a target cannot be named just to be given nothing.
rules: [601.2d]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Mountain], hand: [Arc Lightning]}
  bob: {battlefield: [Hill Giant]}
script:
  - cast: Arc Lightning
    targets: [Hill Giant, bob]
    divide: {Hill Giant: 3, bob: 0}
    illegal: true
  - cast: Arc Lightning
    targets: [Hill Giant, bob]
    divide: {Hill Giant: 2, bob: 2}
    illegal: true
  - cast: Arc Lightning
    targets: [Hill Giant, bob]
    divide: {Hill Giant: 1, bob: 2}
  - resolve: all
expect:
  objects: {Hill Giant: {damage: 1}}
  players: {bob: {life: 18}}
