id: legendary-sorcery-needs-a-legend
title: Urza's Ruinous Blast can be cast only once its caster controls a legendary creature
why: A legendary sorcery needs a legendary creature or planeswalker of one's own. The opponent's does not count.
rules: [205.4e]
editions: {from: 2019}
players:
  alice: {battlefield: [6 Plains], hand: [Urza's Ruinous Blast, "Isamaru, Hound of Konda"]}
  bob: {battlefield: [Jasmine Boreal, Grizzly Bears]}
script:
  - {cast: Urza's Ruinous Blast, illegal: true}
  - cast: "Isamaru, Hound of Konda"
  - resolve: top
  - cast: Urza's Ruinous Blast
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: exile}}
