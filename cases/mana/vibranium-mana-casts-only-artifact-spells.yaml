id: vibranium-mana-casts-only-artifact-spells
title: A Vibranium token is indestructible, and its mana pays for an artifact spell but no other
why: The rules define the token. It is created tapped, and has untapped by Alice's next turn.
rules: [111.10w]
editions: {from: 2026-11}
players:
  alice: {battlefield: [The Great Mound, 3 Forest], hand: [Grizzly Bears, Bonesplitter], library: [Island]}
  bob: {library: [Swamp]}
script:
  - {activate: The Great Mound, ability: 2, pay: [3 Forest]}
  - resolve: all
  - {advance: main1, turn: 2}
  - {cast: Grizzly Bears, pay: [Vibranium, Forest], illegal: true}
  - {cast: Bonesplitter, pay: [Vibranium]}
expect:
  stack: [Bonesplitter]
  objects: {Vibranium: {has: [indestructible], tapped: true}, Island: {zone: hand}, Swamp: {zone: hand}}
