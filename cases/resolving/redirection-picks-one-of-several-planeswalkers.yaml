id: redirection-picks-one-of-several-planeswalkers
title: The source's controller picks which of two planeswalkers takes redirected damage
why: All of it goes to the one chosen.
rules: [306.7]
editions: {from: 2014, until: 2014}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {battlefield: [Jace Beleren, Garruk Wildspeaker]}
script:
  - cast: Shock
    targets: [bob]
  - resolve: top
    choices: [{may: true, by: alice}, {pick: [Garruk Wildspeaker], by: alice}]
expect:
  objects: {Jace Beleren: {counters: {loyalty: 3}}, Garruk Wildspeaker: {counters: {loyalty: 1}}}
