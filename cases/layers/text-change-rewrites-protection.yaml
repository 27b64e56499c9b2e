id: text-change-rewrites-protection
title: Sleight of Mind turns White Knight's protection from black into protection from red
why: A color word in a keyword is rules text like any other.
rules: [613.1c, 612.2, 612.1]
editions: {from: 2000}
players:
  alice: {battlefield: [White Knight, Island], hand: [Sleight of Mind]}
  bob: {}
script:
  - {cast: Sleight of Mind, targets: [White Knight]}
  - resolve: top
    choices: [{color: black}, {color: red}]
expect:
  objects: {White Knight: {has: [protection from red], lacks: [protection from black]}}
