id: flipped-status-outlasts-a-copy
title: A flipped creature that copies a plain creature and then a flip card is that card's flipped half
why: >-
  It stays flipped even while that means nothing, so the second copy is Tok-Tok and not the Lavarunner.
rules: [110.5c, 110.5]
examples: [110.5c/1]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - {card: Bushi Tenderfoot, designations: {flipped: true}}
      - Grizzly Bears
      - Akki Lavarunner
      - 4 Island
      - 2 Forest
    hand: [2 Cytoshape]
  bob: {}
script:
  - cast: Cytoshape
    targets: [Bushi Tenderfoot]
    pay: [2 Island, Forest]
  - resolve: all
    choices: [{pick: [Grizzly Bears]}]
  - expect: {objects: {Bushi Tenderfoot: {current_name: Grizzly Bears}}}
  - cast: Cytoshape
    targets: [Bushi Tenderfoot]
  - resolve: all
    choices: [{pick: [Akki Lavarunner]}]
expect:
  objects: {Bushi Tenderfoot: {pt: 2/2, supertypes: [Legendary], has: [protection from red]}}
