id: initiative-taken-again-ventures
title: Taking the initiative while having it ventures again
why: The next room is the Catacombs.
rules: [726.5]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Island]
    hand: [Aarakocra Sneak]
    designations: {initiative: true, dungeon: Undercity, room: Stash}
  bob: {}
script:
  - cast: Aarakocra Sneak
  - resolve: all
expect:
  count: [{name: Skeleton, zone: battlefield, is: 1}]
