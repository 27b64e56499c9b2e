id: hybrid-and-phyrexian-colors
title: Hybrid and Phyrexian symbols give a card all their colors
why: >-
  How the cost could be paid makes no difference.
rules: [202.2d]
editions: {from: 2026}
players:
  alice:
    battlefield: [Selesnya Guildmage, Porcelain Legionnaire]
  bob: {}
expect:
  objects: {Selesnya Guildmage: {colors: [white, green]}, Porcelain Legionnaire: {colors: [white]}}
