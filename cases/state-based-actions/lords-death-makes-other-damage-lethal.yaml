id: lords-death-makes-other-damage-lethal
title: A damaged Goblin dies one round after the Goblin King that sustained it
why: The check is repeated until it finds nothing. The undamaged Goblin just shrinks.
rules: [704.3, 704.5g]
claims: [sbe.loop, faq.loop]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {card: Mons's Goblin Raiders, as: hurt, damage: 1}
      - {card: Goblin King, damage: 2}
      - {card: Mons's Goblin Raiders, as: unhurt}
  bob: {}
expect:
  objects: {Goblin King: {zone: graveyard}, hurt: {zone: graveyard}, unhurt: {pt: 1/1}}
  sba_rounds: [{lethal-damage: [Goblin King]}, {lethal-damage: [hurt]}]
