id: double-strike-twice-is-still-two-hits
title: Fencing Ace with Fireshrieker deals damage only twice
why: A second instance of double strike adds nothing.
rules: [702.4e]
editions: {from: 2014}
players:
  alice: {battlefield: [Fencing Ace, {card: Fireshrieker, attached_to: Fencing Ace}]}
  bob: {}
script:
  - attack: [Fencing Ace]
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
