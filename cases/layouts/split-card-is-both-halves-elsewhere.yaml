id: split-card-is-both-halves-elsewhere
title: Off the stack a split card has the colours and types of both halves
why: Consign is a blue instant and Oblivion a black sorcery.
rules: [709.4, 709.4c]
editions: {from: 2026}
players:
  alice: {graveyard: [Consign // Oblivion], battlefield: [Tarmogoyf]}
  bob: {}
expect:
  objects: {Consign // Oblivion: {colors: [blue, black]}, Tarmogoyf: {pt: 2/3}}
