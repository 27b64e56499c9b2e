id: game-ends-with-spells-still-on-the-stack
title: A lethal Shock in response to a lethal Shock wins the game
why: The check after the first resolution ends the game, so the other spell never resolves.
rules: [104.1, 104.3b, 704.5a]
claims: [sbe.life, faq.life, faq.timing]
editions: {from: 2000}
players:
  alice: {life: 2, battlefield: [Mountain], hand: [{card: Shock, as: hers}]}
  bob: {life: 2, battlefield: [Mountain], hand: [{card: Shock, as: his}]}
script:
  - cast: hers
    targets: [bob]
  - cast: his
    targets: [alice]
  - resolve: top
expect:
  result: {winner: bob}
  players: {alice: {life: 0}, bob: {life: 2}}
