id: each-player-keeps-one-of-their-own-legends
title: Two players with two copies each of one legend each keep one
why: The rule is applied to each player apart, and each makes their own choice.
rules: [704.5j]
claims: [cr704.legend, faq.legend-choice]
tags: [position-only]
editions: {from: 2014}
start: {choices: [{keep: her-tapped, by: alice}, {keep: his-untapped, by: bob}]}
players:
  alice:
    battlefield:
      - {card: "Isamaru, Hound of Konda", as: her-untapped}
      - {card: "Isamaru, Hound of Konda", as: her-tapped, tapped: true}
  bob:
    battlefield:
      - {card: "Isamaru, Hound of Konda", as: his-untapped}
      - {card: "Isamaru, Hound of Konda", as: his-tapped, tapped: true}
expect:
  objects:
    her-tapped: {zone: battlefield}
    his-untapped: {zone: battlefield}
    her-untapped: {zone: graveyard}
    his-tapped: {zone: graveyard}
