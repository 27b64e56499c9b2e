id: initiative-passes-from-a-leaver
title: When its holder leaves the game the active player takes the initiative
why: Alice takes it, and so she ventures.
rules: [726.4]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain], hand: [Shock], library: [Forest, Hill Giant]}
  bob: {life: 2, designations: {initiative: true}}
  carol: {}
script:
  - {cast: Shock, targets: [bob]}
  - {resolve: all, choices: [{pick: [Forest]}]}
expect:
  players: {alice: {hand: [Forest], designations: {initiative: true}}, bob: {lost: true, life: 0}}
