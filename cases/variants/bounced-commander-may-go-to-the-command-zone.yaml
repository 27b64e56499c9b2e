id: bounced-commander-may-go-to-the-command-zone
title: A commander that would return to hand may go to the command zone instead
why: For hands and libraries the move is a replacement that the owner may use.
rules: [903.9b]
editions: {from: 2019}
variant: commander
players:
  alice:
    life: 40
    battlefield: [Island]
    hand: [Unsummon]
    command: [{card: Tobias Andrion, commander: true}]
  bob: {life: 40, battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - cast: Unsummon
    targets: ["Isamaru, Hound of Konda"]
  - resolve: top
    choices: [{may: true, by: bob}]
expect:
  objects: {"Isamaru, Hound of Konda": {zone: command}}
  players: {bob: {hand: []}}
