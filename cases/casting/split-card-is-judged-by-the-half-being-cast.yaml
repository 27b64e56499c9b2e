id: split-card-is-judged-by-the-half-being-cast
title: Gaddock Teeg stops the expensive half of a split card and allows the cheap one
why: Only the chosen half counts when deciding whether the spell may be cast, not the two costs added up.
rules: [601.3e]
editions: {from: 2019}
players:
  alice: {battlefield: [4 Forest, Mountain], hand: [Assault // Battery]}
  bob: {battlefield: [Gaddock Teeg]}
script:
  - cast: Battery
    illegal: true
  - cast: Assault
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 18}}
