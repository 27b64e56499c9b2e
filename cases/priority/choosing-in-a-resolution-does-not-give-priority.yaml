id: choosing-in-a-resolution-does-not-give-priority
title: The active player gets priority after the opponent has chosen a colour for Mother of Runes
why: Priority goes to the active player after a resolution, whoever made the last choice in it.
rules: [117.3b]
editions: {from: 2000}
players:
  alice: {}
  bob: {battlefield: [Mother of Runes]}
script:
  - {activate: Mother of Runes, targets: [Mother of Runes]}
  - resolve: top
    choices: [{color: red}]
expect:
  priority: alice
  step: main1
