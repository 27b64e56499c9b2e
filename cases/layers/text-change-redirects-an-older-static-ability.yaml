id: text-change-redirects-an-older-static-ability
title: Crusade changed from white to green helps green creatures instead
why: >-
  The text is changed before the ability is read. The first answer is the word to replace and the second its
  replacement.
rules: [613.1c]
editions: {from: 2000}
players:
  alice:
    battlefield: [Crusade, Savannah Lions, Grizzly Bears, Island]
    hand: [Sleight of Mind]
  bob: {}
script:
  - cast: Sleight of Mind
    targets: [Crusade]
  - resolve: all
    choices: [{color: white}, {color: green}]
expect:
  objects: {Savannah Lions: {pt: 2/1}, Grizzly Bears: {pt: 3/3}}
