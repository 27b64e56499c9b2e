id: vote-can-be-for-a-permanent
title: A vote for permanents takes all that are tied, and targets none
why: >-
  Each creature gets one vote, so both are exiled. Hexproof is no help against a vote.
rules: [701.38b]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Plains], hand: [Council's Judgment]}
  bob: {battlefield: [Gladecover Scout, Hill Giant, Grizzly Bears]}
script:
  - cast: Council's Judgment
  - resolve: all
    choices: [{pick: [Gladecover Scout], by: alice}, {pick: [Hill Giant], by: bob}]
expect:
  players: {bob: {exile: [Gladecover Scout, Hill Giant]}}
