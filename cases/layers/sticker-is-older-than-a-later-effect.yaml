id: sticker-is-older-than-a-later-effect
title: Turn to Frog overrides the stickers that a creature already has
why: Stickers take their turn by timestamp like any other effect, and the spell is newer.
rules: [613.7k]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Grizzly Bears, stickers: [{pt: 5/1}, {keywords: [flying]}]}]}
  bob: {battlefield: [2 Island], hand: [Turn to Frog]}
script:
  - expect: {objects: {Grizzly Bears: {pt: 5/1, has: [flying]}}}
  - {cast: Turn to Frog, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 1/1, lacks: [flying]}}
